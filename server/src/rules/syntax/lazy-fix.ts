import type { Edit } from "../../questions/span";
import type { Fix } from "../rule";

/** A fix whose edits are worked out when read. Fix-all looks at every fix of every problem, and wants only the safe. */
export function lazyFix(title: string, work: () => Edit[]): Fix {
  let edits: Edit[] | undefined;
  return {
    title,
    get edits() {
      return (edits ??= work());
    },
  };
}
