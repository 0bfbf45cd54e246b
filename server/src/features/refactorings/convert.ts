import { groupBy } from "../../questions/collections";
import { count } from "../../questions/count";
import type { PlatformId, Question } from "../../questions/model";
import type { Edit } from "../../questions/span";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { separateFileEdits } from "../../read/gate";
import { readEdited } from "../../read/read-questions";
import { findProblems } from "../../rules/check";
import { cannotAsk } from "../../rules/meaning/cannot-ask";
import { hiddenFromAgent } from "../../rules/meaning/hidden-from-agent";
import { missingGuide } from "../../rules/missing-guide";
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
  /** To the document's Markdown. They pass `separateFileEdits`. */
  readonly edits: readonly Edit[];
  readonly converted: readonly Blocks[];
  readonly left: readonly (Refusal & { readonly set: WrittenSet })[];
  /** The rules that warn of the new blocks. */
  readonly warnings: readonly string[];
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
  // Why a set can be no block, and why another cannot be one for the sake of its neighbours.
  const unfit = new Map<WrittenSet, string>();
  const entangled = new Map<WrittenSet, string>();
  const candidates = sets.flatMap((set) => {
    const blocks = obstacle ?? toBlocks(document, set, options.recommendedAsDefault ?? false);
    if ("reason" in blocks) unfit.set(set, blocks.reason);
    return "reason" in blocks ? [] : [blocks];
  });
  const leads = leadsOf(document);
  let result: Omit<Conversion, "left"> = { edits: [], converted: [], warnings: [] };
  let vanished: readonly WrittenSet[] = [];

  /** Adds these, or as many of them as halving finds to be sound. */
  const add = (some: readonly Blocks[]): void => {
    if (some.length === 0) return;
    const converted = [...result.converted, ...some].sort((a, b) => a.span.start - b.span.start);
    const chosen = new Set(converted.map(({ set }) => set));
    const others = document.sets.filter((set) => !chosen.has(set));
    const needed = new Set(others.flatMap((set) => (set.block ? [] : leads(set))));
    const replaced = replaceSets(document, converted);
    const reworded = [...new Set([...chosen].flatMap(leads))]
      .flatMap((name) => (needed.has(name) ? [] : (withoutName(document, name) ?? [])))
      .filter((edit) => !replaced.some(({ start, end }) => start < edit.end && edit.start < end));
    const edits = [...reworded, ...replaced];
    // An unfit list keeps its words and its lead-in, so it is asked as before whether or not it is read.
    const outcome = readBack(document, edits, converted, others, (set) => unfit.has(set) && !set.dialect);
    if ("reason" in outcome) {
      if (some.length > 1) [some.slice(0, some.length >> 1), some.slice(some.length >> 1)].forEach(add);
      else if (some[0]) entangled.set(some[0].set, outcome.reason);
      return;
    }
    const { faults, warnings } = faultsIn(outcome, options);
    for (const [set, reason] of faults) unfit.set(set, reason);
    if (faults.size === 0) [result, vanished] = [{ edits, converted, warnings }, outcome.vanished];
    else if (some.some(({ set }) => faults.has(set))) add(some.filter(({ set }) => !faults.has(set)));
  };
  // One that was unsound alone may be sound once its neighbours are blocks.
  for (let rest = candidates, before = Infinity; rest.length < before;) {
    before = rest.length;
    add(rest);
    const done = new Set(result.converted);
    rest = rest.filter((blocks) => !done.has(blocks) && !unfit.has(blocks.set));
  }
  const done = new Set(result.converted.map(({ set }) => set));
  const reasonFor = (set: WrittenSet) =>
    (unfit.get(set) ?? entangled.get(set) ?? HIDES_ANOTHER) + (vanished.includes(set) ? VANISHES : "");
  return { ...result, left: sets.filter((set) => !done.has(set)).map((set) => ({ set, reason: reasonFor(set) })) };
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
const VANISHES = "; among blocks it is not read as this question, so check will not remind you of it";

interface ReadBack {
  readonly after: QuestionDocument;
  /** For the index of each new block, the set that it came from. */
  readonly origins: ReadonlyMap<number | undefined, WrittenSet>;
  /** The sets that are left, and that are not read there as they were. */
  readonly vanished: readonly WrittenSet[];
}

/** The file that the edits leave, if it asks just what it should. */
function readBack(
  document: QuestionDocument,
  edits: readonly Edit[],
  converted: readonly Blocks[],
  others: readonly WrittenSet[],
  mayVanish: (set: WrittenSet) => boolean,
): ReadBack | Refusal {
  const sorted = [...edits].sort((a, b) => a.start - b.start);
  if (sorted.some(({ start }, index) => start < (sorted[index - 1]?.end ?? 0)))
    return { reason: "it shares a line with another question" };
  const after = readEdited(document, edits, separateFileEdits);
  if (!after) return { reason: "the template or string around it could not hold a block" };

  const read = after.sets.flatMap(({ block, questions }, index) =>
    questions.map((question) => ({ key: likeness(question, block !== undefined), index })),
  );
  const unmatched = groupBy(read, ({ key }) => key);
  const match = (question: Question, isBlock: boolean) => unmatched.get(likeness(question, isBlock))?.shift()?.index;
  // In the order written, so that of two like questions each finds its own.
  const expected = [
    ...others.map((set) => ({ set, questions: set.questions, isNew: false })),
    ...converted.map(({ set, becomes }) => ({ set, questions: becomes, isNew: true })),
  ].sort((a, b) => a.set.span.start - b.set.span.start);
  const origins = new Map<number | undefined, WrittenSet>();
  const vanished: WrittenSet[] = [];
  for (const { set, questions, isNew } of expected) {
    const found = questions.map((question) => match(question, isNew || set.block !== undefined));
    if (isNew) found.forEach((index) => origins.set(index, set));
    else if (found.includes(undefined)) vanished.push(set);
  }
  if (!vanished.every(mayVanish)) return { reason: HIDES_ANOTHER };
  if (origins.has(undefined)) return { reason: "a block in its place would not be read as the same question" };
  const hasMore = [...unmatched.values()].some(({ length }) => length > 0);
  return hasMore ? { reason: "the text around it would be read as a question" } : { after, origins, vanished };
}

/** The sets whose blocks have an error, or would not be asked where they stand, and the rules that only warn. */
function faultsIn({ after, origins }: ReadBack, { file, targets }: ConvertOptions) {
  // A skill that Claude Code forks is still asked by the other agents, which are what it is ported for.
  const isForOthers = file.skill !== undefined && targets.some((id) => id !== "claude-code");
  const neverAsked = [hiddenFromAgent.name, "visible-block", ...(isForOthers ? [] : [cannotAsk.name])];
  const faults = new Map<WrittenSet, string>();
  const warnings = new Set<string>();
  for (const { set, rule, severity, message } of findProblems(after, { file, targets, levels: {} })) {
    const origin = origins.get(set);
    // The guide is added after the blocks.
    if (origin && severity === "warning" && rule !== missingGuide.name) warnings.add(rule);
    if (origin && !faults.has(origin) && (severity === "error" || neverAsked.includes(rule)))
      faults.set(origin, `as a block it would raise ${rule}: ${message.replace(/\.(?: .*|$)/s, "")}`);
  }
  return { faults, warnings: [...warnings] };
}

function likeness({ kind, text, options, defaults, optionsFrom }: Question, isBlock: boolean): string {
  const said = options.map(({ label, description }) => [label, description]);
  return JSON.stringify([isBlock, kind, text, said, defaults, optionsFrom]);
}
