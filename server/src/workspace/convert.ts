import { convertSets } from "../features/refactorings/convert";
import { isTheGuide } from "../guide/pointer";
import { Lines } from "../questions/lines";
import { applyEdits, type Edit } from "../questions/span";
import { separateFileEdits } from "../read/gate";
import { readQuestions } from "../read/read-questions";
import { changesFor, type FileChange } from "./add-guide";
import { FileError } from "./files";
import { isGenerated } from "./generated";
import type { Workspace } from "./workspace";

export interface ConversionPlan {
  /** One for each file. A guide comes before the files that link it. */
  readonly changes: readonly (FileChange & { readonly path: string })[];
  /** By file. */
  readonly converted: ReadonlyMap<string, Converted>;
  readonly left: readonly LeftQuestion[];
  readonly unreadable: readonly { readonly path: string; readonly cause: string }[];
}

export interface Converted {
  readonly questions: number;
  /** How many of them ask for text, and came with no example. */
  readonly lackingExample: number;
  /** The rules that warn of the new blocks. */
  readonly warnings: readonly string[];
}

export interface LeftQuestion {
  readonly path: string;
  /** From 0, before the changes and after them. */
  readonly line: number;
  readonly lineAfter: number;
  readonly question: string;
  readonly reason: string;
}

/** What it takes to turn these files' calls, lists and menus into blocks that an agent will ask. It changes nothing. */
export function planConversion(
  workspace: Workspace,
  paths: readonly string[],
  recommendedAsDefault = false,
): ConversionPlan {
  const changes = new Map<string, FileChange & { path: string }>();
  const converted = new Map<string, Converted>();
  const left: { path: string; source: string; offset: number; question: string; reason: string }[] = [];
  const unreadable: { path: string; cause: string }[] = [];

  const plan = (path: string) => {
    const source = workspace.textOf(path) ?? workspace.read(path).text;
    const document = readQuestions(source, path);
    const sets = document.sets.filter(({ block }) => !block);
    if (sets.length === 0 || isTheGuide(source)) return;
    const { file, targets } = workspace.optionsFor(path, document.text);
    const options = { file, targets, isGenerated: isGenerated(source), recommendedAsDefault };
    const conversion = convertSets(document, sets, options);
    for (const { set, reason } of conversion.left) {
      for (const { span, text } of set.questions.length > 0 ? set.questions : [{ span: set.span, text: "" }]) {
        const offset = document.host.embedding?.toFile(span.start) ?? span.start;
        left.push({ path, source, offset, question: text, reason });
      }
    }
    const edits = separateFileEdits(document, conversion.edits);
    if (!edits?.length) return;
    const fields = conversion.converted.flatMap(({ becomes }) => becomes).filter(({ kind }) => kind === "text");
    converted.set(path, {
      questions: conversion.converted.flatMap(({ set }) => set.questions).length,
      lackingExample: fields.filter(({ example, defaultText }) => !example && defaultText === undefined).length,
      warnings: conversion.warnings,
    });
    for (const change of changesFor(workspace, path, document, { title: "", edits, action: "share-guide" })) {
      const target = change.path ?? path;
      changes.set(target, { ...change, path: target, edits: merged(changes.get(target)?.edits ?? [], change.edits) });
    }
  };
  for (const path of paths) {
    try {
      plan(path);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      unreadable.push({ path, cause: error.message });
    }
  }

  const lineOf = (text: string) => new Lines(text).count - 1;
  const placed = left.map(({ path, source, offset, question, reason }) => {
    const above = source.slice(0, offset);
    const edits = changes.get(path)?.edits.filter(({ end }) => end <= offset) ?? [];
    return { path, line: lineOf(above), lineAfter: lineOf(applyEdits(above, edits)), question, reason };
  });
  return { changes: [...changes.values()], converted, left: placed, unreadable };
}

/** Several files may ask for the same guide, or the same link. An insertion goes before what is replaced at its place. */
function merged(some: readonly Edit[], others: readonly Edit[]): Edit[] {
  const once = new Map([...some, ...others].map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
  return [...once.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}
