import type * as Jsonc from "jsonc-parser";
import { Lines } from "../questions/lines";
import type { Span } from "../questions/span";
import { type Config, DEFAULT_CONFIG, type SettingFault, configFrom } from "./config";
import { decode } from "./encoding";
import { FileError, type Files } from "./files";
import { folderOf } from "./paths";

export interface ConfigFile {
  readonly path: string;
  readonly lines: Lines;
  /** All of the file that is valid. */
  readonly config: Config;
  readonly faults: readonly { readonly span: Span; readonly message: string }[];
}

/** Comments and trailing commas are allowed, as in VS Code's own settings. */
export function readConfigFile(files: Files, path: string): ConfigFile {
  let text = "";
  const broken = (message: string, span = { start: 0, end: 0 }): ConfigFile => {
    return { path, lines: new Lines(text), config: DEFAULT_CONFIG, faults: [{ span, message }] };
  };
  try {
    text = decode(files.read(path)).text;
    const jsonc = require("jsonc-parser") as typeof Jsonc;
    const errors: Jsonc.ParseError[] = [];
    const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (text.trim() === "" || !tree) return broken("The file holds no settings. Write {} for the defaults.");
    if (error)
      return broken(`This is not valid JSON: ${inWords(jsonc.printParseErrorCode(error.error))}.`, jsonSpan(error));

    const { config, faults } = configFrom(jsonc.getNodeValue(tree), folderOf(path));
    const locate = ({ place, onKey, message }: SettingFault) => {
      const node = jsonc.findNodeAtLocation(tree, [...place]) ?? tree;
      return { span: jsonSpan((onKey ? node.parent?.children?.[0] : undefined) ?? node), message };
    };
    return {
      path,
      lines: new Lines(text),
      config,
      faults: faults.map(locate).sort((a, b) => a.span.start - b.span.start),
    };
  } catch (error) {
    if (error instanceof FileError) return broken(`The file cannot be read: ${error.message}.`);
    if (error instanceof RangeError) return broken("The file nests too deeply to be read.");
    throw error;
  }
}

function jsonSpan({ offset, length }: { offset: number; length: number }): Span {
  return { start: offset, end: offset + length };
}

/** `CommaExpected` gives "comma expected". */
function inWords(code: string): string {
  return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}
