import type { QuestionDocument } from "../questions/written";
import { type FaultIdentity, identityKey, identityOf } from "../rules/identity";
import { limitExceeded } from "../rules/limit-exceeded";
import type { Problem } from "../rules/rule";
import { decode } from "./encoding";
import { FileError, type Files, realPathOf } from "./files";
import { folderOf, relative } from "./paths";

const BASELINE_VERSION = 1;

/** The errors and warnings that a team knows of and lets pass, by each file's path from the baseline's folder. */
export type Baseline = ReadonlyMap<string, readonly KnownFault[]>;

export interface KnownFault extends FaultIdentity {
  readonly count: number;
}

/** Throws a `FileError`. */
export function readBaseline(files: Files, path: string): Baseline {
  const { version, files: listed } = parseJson(decode(files.read(path)).text) ?? {};
  if (typeof version === "number" && version > BASELINE_VERSION) {
    throw new FileError(`its format is version ${version}, which needs a newer Skill Questions`);
  }
  const isList = (faults: unknown) => Array.isArray(faults) && faults.every(isKnownFault);
  if (version !== BASELINE_VERSION || typeof listed !== "object" || !listed || !Object.values(listed).every(isList)) {
    throw new FileError("it is not a baseline that --update-baseline wrote");
  }
  return new Map(Object.entries(listed));
}

/**
 * What a baseline calls a file, by whichever link either was reached. A link that leads out of the baseline's folder is
 * not followed, since its end differs between machines.
 */
export function nameInBaseline(files: Files, baseline: string, path: string): string {
  const folder = folderOf(baseline);
  const [real, spelled] = [relative(realPathOf(files, folder), realPathOf(files, path)), relative(folder, path)];
  const stepsUp = (name: string) => name.split("../").length;
  return stepsUp(real) <= stepsUp(spelled) ? real : spelled;
}

/** Sorted, so that the same faults always give the same bytes. */
export function baselineText(baseline: Baseline): string {
  const files = sortedBy([...baseline], ([file]) => file)
    .filter(([, faults]) => faults.length > 0)
    .map(([file, faults]) => [file, sortedBy(faults, identityKey)]);
  return `${JSON.stringify({ version: BASELINE_VERSION, files: Object.fromEntries(files) }, undefined, 2)}\n`;
}

/** A file's entry in a baseline. Infos fail nothing, and a limit that is known would hide every new fault behind it. */
export function knownFaults(document: QuestionDocument, problems: readonly Problem[]): KnownFault[] {
  const faults = new Map<string, KnownFault>();
  for (const problem of problems) {
    if (problem.severity === "info" || problem.rule === limitExceeded.name) continue;
    const identity = identityOf(document, problem);
    const key = identityKey(identity);
    faults.set(key, { ...identity, count: (faults.get(key)?.count ?? 0) + 1 });
  }
  return [...faults.values()];
}

/** Of several faults that are alike, the first ones are taken for the known. */
export function withoutKnown(
  document: QuestionDocument,
  problems: readonly Problem[],
  known: readonly KnownFault[],
): Problem[] {
  const left = new Map(known.map((fault) => [identityKey(fault), fault.count]));
  return problems.filter((problem) => {
    if (left.size === 0) return true;
    const key = identityKey(identityOf(document, problem));
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

function parseJson(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError("it is not valid JSON; after a merge conflict, delete it and run --update-baseline");
  }
}

function isKnownFault(value: Partial<KnownFault> | null): boolean {
  const texts = [value?.rule, value?.severity, value?.question, value?.text];
  return texts.every((text) => typeof text === "string") && Number.isInteger(value?.count);
}

function sortedBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...items].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}
