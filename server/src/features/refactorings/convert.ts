import { count } from "../../questions/count";
import type { PlatformId, Question } from "../../questions/model";
import type { Edit } from "../../questions/span";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { readEdited } from "../../read/read-questions";
import { findProblems } from "../../rules/check";
import { cannotAsk } from "../../rules/meaning/cannot-ask";
import { hiddenFromAgent } from "../../rules/meaning/hidden-from-agent";
import type { FileFacts, Fix } from "../../rules/rule";
import { quote } from "../../rules/wording";
import { leadsOf, withoutName } from "./lead-in";
import type { Refusal } from "./portable";
import { replaceSets } from "./replace-set";
import { type Blocks, toBlocks } from "./to-blocks";

export interface ConvertOptions {
  readonly file: FileFacts;
  readonly targets: readonly PlatformId[];
  readonly isGenerated?: boolean;
  readonly recommendedAsDefault?: boolean;
}

export interface Conversion {
  /** To the document's Markdown. */
  readonly edits: readonly Edit[];
  readonly converted: readonly Blocks[];
  readonly left: readonly (Refusal & { readonly set: WrittenSet })[];
}

/**
 * Turns some of a file's sets into blocks, together, since a tool's name may be all that makes a later list a
 * question. The result is read back, and a set is left if it or any other would then ask something else.
 */
export function convertSets(
  document: QuestionDocument,
  sets: readonly WrittenSet[],
  options: ConvertOptions,
): Conversion {
  const obstacle = obstacleIn(document, options);
  const reasons = new Map<WrittenSet, string>();
  const candidates = sets.flatMap((set) => {
    const blocks = obstacle ?? toBlocks(document, set, options.recommendedAsDefault ?? false);
    if ("reason" in blocks) reasons.set(set, blocks.reason);
    return "reason" in blocks ? [] : [blocks];
  });
  // These keep their words and their lead-in, so the agent asks them as before, whether or not they are still read.
  const mayVanish = new Set([...reasons.keys()].filter((set) => !set.dialect));
  const leads = leadsOf(document);
  let result: Pick<Conversion, "edits" | "converted"> = { edits: [], converted: [] };

  /** Adds these, or as many of them as halving finds to be sound. */
  const add = (some: readonly Blocks[]): void => {
    const converted = [...result.converted, ...some].sort((a, b) => a.span.start - b.span.start);
    const chosen = new Set(converted.map(({ set }) => set));
    const others = document.sets.filter((set) => !chosen.has(set));
    const needed = new Set(others.flatMap((set) => (set.block ? [] : leads(set))));
    const replaced = replaceSets(document, converted);
    const reworded = [...new Set([...chosen].flatMap(leads))]
      .flatMap((name) => (needed.has(name) ? [] : (withoutName(document, name) ?? [])))
      .filter((edit) => !replaced.some(({ start, end }) => start < edit.end && edit.start < end));
    const edits = [...reworded, ...replaced];
    const reason = faultOf(document, edits, converted, others, mayVanish, options);
    if (reason === undefined) result = { edits, converted };
    else if (some.length > 1) [some.slice(0, some.length >> 1), some.slice(some.length >> 1)].forEach(add);
    else if (some[0]) reasons.set(some[0].set, reason);
  };
  // One that was unsound alone may be sound once its neighbours are blocks.
  for (let rest = candidates; rest.length > 0;) {
    add(rest);
    const done = new Set(result.converted);
    if (!rest.some((blocks) => done.has(blocks))) break;
    rest = rest.filter((blocks) => !done.has(blocks));
  }
  for (const { set } of result.converted) reasons.delete(set);
  const left = [...reasons].map(([set, reason]) => ({ set, reason }));
  return { ...result, left: left.sort((a, b) => a.set.span.start - b.set.span.start) };
}

/** The conversions of one set: with an answer required and, if it recommends one, with that as the default. */
export function conversionsOf(document: QuestionDocument, set: WrittenSet, options: ConvertOptions): Fix[] | Refusal {
  const convert = (sets: readonly WrittenSet[], recommendedAsDefault = false) =>
    convertSets(document, sets, { ...options, recommendedAsDefault });
  const takes = ({ converted }: Conversion) => converted.some((blocks) => blocks.set === set);
  // Those under one lead-in go together, so that it can lose the tool's name.
  let sets = set.lead ? document.sets.filter(({ lead }) => lead?.start === set.lead?.start) : [set];
  let conversion = convert(sets);
  const reason = conversion.left.find((each) => each.set === set)?.reason;
  if (reason === HIDES_ANOTHER) conversion = convert((sets = document.sets.filter(({ block }) => !block)));
  if (!takes(conversion)) return { reason: reason ?? HIDES_ANOTHER };

  const fixOf = ({ edits, converted }: Conversion): Fix => {
    const becomes = converted.flatMap((blocks) => blocks.becomes);
    const picked = becomes.flatMap(({ defaults = [], options }) =>
      defaults.map((index) => options[index]?.label ?? ""),
    );
    const title = [
      becomes.length === 1 ? "Convert to a portable block" : "Convert to portable blocks",
      converted.length > 1
        ? `with ${count(converted.length - 1, "other question")} in this file`
        : set.form === "menu" && `asking ${quote(becomes[0]?.text ?? "")}`,
      picked.length > 0 && `with ${picked.map((label) => quote(label)).join(" and ")} as the default`,
    ];
    // It has been read back, more strictly than the guard could.
    return { title: title.filter(Boolean).join(", "), edits, changes: ["questions"], action: "share-guide" };
  };
  const plain = fixOf(conversion);
  const other = set.questions.some(({ defaults }) => defaults) ? convert(sets, true) : undefined;
  const withDefault = other && takes(other) ? fixOf(other) : plain;
  return withDefault.title === plain.title ? [plain] : [plain, withDefault];
}

function obstacleIn({ host, overruns }: QuestionDocument, { file, isGenerated }: ConvertOptions): Refusal | undefined {
  if (isGenerated) return { reason: "the file is marked as generated, so convert its source" };
  if (host.isMdx) return { reason: "MDX has no HTML comments, so it cannot hold a block" };
  if (file.encoding && file.encoding !== "byte-order-mark") return { reason: "the file is not UTF-8" };
  return overruns.length > 0 ? { reason: "the file is past a limit, and was not all read" } : undefined;
}

const HIDES_ANOTHER = "another question here would not be read as it is without it";

/** What is wrong with the file that the edits leave, if anything. */
function faultOf(
  document: QuestionDocument,
  edits: readonly Edit[],
  converted: readonly Blocks[],
  others: readonly WrittenSet[],
  mayVanish: ReadonlySet<WrittenSet>,
  { file, targets }: ConvertOptions,
): string | undefined {
  const sorted = [...edits].sort((a, b) => a.start - b.start);
  if (sorted.some(({ start }, index) => start < (sorted[index - 1]?.end ?? 0)))
    return "it shares a line with another question";
  const after = readEdited(document, edits);
  if (!after) return "the template or string around it could not hold a block";

  const unmatched = new Map<string, number[]>();
  after.sets.forEach(({ block, questions }, index) => {
    for (const key of questions.map((question) => keyOf(question, block !== undefined)))
      unmatched.set(key, [...(unmatched.get(key) ?? []), index]);
  });
  const match = (question: Question, isBlock: boolean) => unmatched.get(keyOf(question, isBlock))?.shift();
  const lost = others.filter((set) => set.questions.map((each) => match(each, !!set.block)).includes(undefined));
  const made = new Set(converted.flatMap(({ becomes }) => becomes.map((question) => match(question, true))));
  if (made.has(undefined)) return "a block in its place would not be read as the same question";
  if (lost.some((set) => !mayVanish.has(set))) return HIDES_ANOTHER;
  if ([...unmatched.values()].some(({ length }) => length > 0)) return "the text around it would be read as a question";

  // A skill that Claude Code forks is still asked by the other agents, which are what it is ported for.
  const isForOthers = file.skill !== undefined && targets.some((id) => id !== "claude-code");
  const neverAsked = [hiddenFromAgent.name, "visible-block", ...(isForOthers ? [] : [cannotAsk.name])];
  const problem = findProblems(after, { file, targets, levels: {} }).find(
    ({ set, rule, severity }) => made.has(set) && (severity === "error" || neverAsked.includes(rule)),
  );
  return problem && `as a block it would raise ${problem.rule}: ${problem.message.replace(/\.(?: .*|$)/s, "")}`;
}

function keyOf({ kind, text, options, defaults, optionsFrom }: Question, isBlock: boolean): string {
  const said = options.map(({ label, description }) => [label, description]);
  return JSON.stringify([isBlock, kind, text, said, defaults, optionsFrom]);
}
