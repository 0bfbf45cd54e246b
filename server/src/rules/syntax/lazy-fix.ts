import type { Edit } from "../../questions/span";
import type { Aspect, Fix } from "../rule";

/** A fix whose edits are worked out when read. Fix-all looks at every fix of every problem, and wants only the safe. */
export function lazyFix(title: string, changes: readonly Aspect[], work: () => Edit[]): Fix {
  let edits: Edit[] | undefined;
  return {
    title,
    changes,
    get edits() {
      return (edits ??= work());
    },
  };
}
