import { entryOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { removeMember } from "../../write/remove";
import { aspectsOf } from "../guard";
import type { Finding } from "../rule";
import { lazyFix } from "./lazy-fix";
import { type Part, partsOf } from "./parts";

/** The defaults and the fallback that `must-answer: true` rules out. */
export function besideMustAnswer(document: QuestionDocument, set: WrittenSet): Finding[] {
  const parts = set.mustAnswer ? partsOf(set) : [];
  const [body] = parts;
  if (!body) return [];
  const removal = ({ mapping }: Part, name: string) =>
    lazyFix(`Remove "${name}"`, aspectsOf(name), () => {
      const index = mapping.entries.findIndex(({ key }) => key.text === name);
      return removeMember(document, set, mapping, index);
    });
  return parts.flatMap((part) => {
    const name = part.scope === "gather" ? "fallback" : "default";
    const entry = part.scope === "option" ? undefined : entryOf(part.mapping, name);
    if (!entry) return [];
    const message = `"must-answer" stops a run with nobody to ask, and "${name}" lets it go on. Remove one of them.`;
    return { span: entry.key.span, message, fixes: () => [removal(part, name), removal(body, "must-answer")] };
  });
}
