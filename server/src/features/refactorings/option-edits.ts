import { PORTABLE } from "../../platforms";
import { endsInMore } from "../../questions/chain";
import { touches } from "../../questions/span";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { replacing } from "../../rules/guard";
import type { Fix } from "../../rules/rule";
import { moveOption, removeOption, withOptionMoved, withoutOption } from "../../write/options";
import { oneLine } from "../display";

/** Moves or removes the option at the cursor. */
export function optionEdits(document: QuestionDocument, set: WrittenSet, offset: number): Fix[] {
  const found = optionAt(document, set, offset);
  if (!found) return [];
  const { question, index } = found;
  const site = { document, set, question };
  const name = `"${oneLine(question.options[index]?.label ?? "", 40)}"`;
  // A chain goes on only from its last row.
  const movable = question.options.length - (endsInMore(question) ? 1 : 0);
  const move = (way: string, to: number): Fix => ({
    title: `Move option ${name} ${way}`,
    edits: Math.min(index, to) >= 0 && Math.max(index, to) < movable ? moveOption(site, index, to) : [],
    becomes: replacing(set, question, withOptionMoved(question, index, to)),
  });
  const isDefault = question.defaults?.includes(index) ?? false;
  // A call names its default by label, which would be left pointing at nothing.
  const canGo = index < movable && question.options.length > PORTABLE.minOptions && !(isDefault && set.call);
  const alsoLost = isDefault && set.block && question.kind === "choice" ? ", and the default that picks it" : "";
  return [
    move("up", index - 1),
    move("down", index + 1),
    {
      title: `Remove option ${name}${alsoLost}`,
      edits: canGo ? removeOption(site, index) : [],
      becomes: replacing(set, question, withoutOption(question, index)),
    },
  ].filter((fix) => fix.edits.length > 0);
}

/** The option under the cursor, or else the one that begins on its line, so that a dash counts too. */
function optionAt({ lines }: QuestionDocument, set: WrittenSet, offset: number) {
  const all = set.questions.flatMap((question) =>
    question.options.map(({ span }, index) => ({ question, index, span })),
  );
  const line = lines.lineAt(offset);
  return (
    all.find(({ span }) => touches(span, offset) && (offset < span.end || offset > lines.start(line))) ??
    all.find(({ span }) => lines.lineAt(span.start) === line)
  );
}
