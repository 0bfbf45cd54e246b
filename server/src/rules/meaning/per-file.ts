import type { RuleContext } from "../rule";

/** Works a fact out once for each check of a file, so that no set pays for a scan of the whole. */
export function perFile<T>(compute: (context: RuleContext) => T): (context: RuleContext) => T {
  // Not a WeakMap, whose values outlive minor collections and would fill the heap with old versions of the file.
  return (context) => {
    if (!context.facts.has(compute)) context.facts.set(compute, compute(context));
    return context.facts.get(compute) as T;
  };
}
