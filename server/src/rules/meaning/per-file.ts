import type { RuleContext } from "../rule";

/** Works a fact out once for each check of a file, so that no set pays for a scan of the whole. */
export function perFile<T>(compute: (context: RuleContext) => T): (context: RuleContext) => T {
  const known = new WeakMap<RuleContext, { readonly value: T }>();
  return (context) => {
    let found = known.get(context);
    if (!found) known.set(context, (found = { value: compute(context) }));
    return found.value;
  };
}
