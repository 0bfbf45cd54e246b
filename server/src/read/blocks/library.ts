import type * as Yaml from "yaml";

let library: typeof Yaml | undefined;

/** The `yaml` package reads escapes, block scalars and brackets. Most blocks have none, and never wait for it to load. */
export function yaml(): typeof Yaml {
  return (library ??= require("yaml") as typeof Yaml);
}
