/** The requests that this server adds to LSP. The client imports this file, so it holds only names and types. */
import type { Script, ScriptEntry } from "../answers/script";
import type { Position } from "../questions/lines";
import type { PlatformId } from "../questions/model";
import type { PathKind, FolderEntry } from "../workspace/files";

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** `{ uri }` to `FileQuestions`, or null for a file that cannot be read. */
export const QUESTIONS_REQUEST = "skillQuestions/questions";

export interface FileQuestions extends Script {
  readonly uri: string;
  /** The version of the open document that was read. Null for a file on disk. */
  readonly version: number | null;
  /** The target agents for this file. */
  readonly platforms: readonly PlatformId[];
  readonly entries: readonly QuestionEntry[];
  /** Problems of the file as a whole, such as a limit that it passes. */
  readonly problems: readonly ShownProblem[];
}

export interface QuestionEntry extends ScriptEntry {
  readonly range: Range;
  /** One for each of the set's questions. */
  readonly questions: readonly { readonly range: Range; readonly options: readonly Range[] }[];
  readonly problems: readonly ShownProblem[];
}

export interface ShownProblem {
  readonly rule: string;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  readonly range: Range;
}

/** What VS Code calls Markdown and skill files. */
export const LANGUAGE_IDS: readonly string[] = ["markdown", "skill", "prompt", "instructions", "chatagent", "mdx"];

/** No parameters, to the `FileQuestions` of every file in the workspace that has any. */
export const INDEX_REQUEST = "skillQuestions/index";

/** From the server, once the index has been asked for: it is out of date. */
export const INDEX_CHANGED = "skillQuestions/indexChanged";

/** `{ workDoneToken? }` to a `WorkspaceSummary`. Reports progress, publishes every file's diagnostics, and can be cancelled. */
export const CHECK_WORKSPACE_REQUEST = "skillQuestions/checkWorkspace";

export interface WorkspaceSummary {
  readonly files: number;
  readonly questions: number;
  readonly errors: number;
  readonly warnings: number;
  /** Each place that was passed over, with the cause. */
  readonly skipped: readonly string[];
}

/** `{ uri }` to whether a config includes that file. If so, the server registers for it. */
export const INCLUDE_REQUEST = "skillQuestions/include";

/** `{ uri, force? }` of a skill's folder or of any file in it, to a `GuideResult`. */
export const GUIDE_REQUEST = "skillQuestions/addGuide";

export interface GuideResult {
  readonly guide: "added" | "updated" | "current" | "edited";
  readonly linked: boolean;
  /** SKILL.md is marked as generated, so this line belongs in its source. */
  readonly lineToAdd?: string;
  /** The files that were changed, through the client. */
  readonly changed: readonly string[];
}

/** `{ uri }` of a file or folder, to a `ConversionResult`. It changes nothing. */
export const CONVERT_REQUEST = "skillQuestions/convert";

export interface ConversionResult {
  /** How many questions the changes convert. */
  readonly converted: number;
  /** Each file to change or to make, with the version that was read if it is open. */
  readonly changes: readonly {
    readonly uri: string;
    readonly isNew: boolean;
    readonly version: number | null;
    readonly edits: readonly { readonly range: Range; readonly newText: string }[];
  }[];
  /** What stays as it is, and why. A line counts from 0, before the changes and after them. */
  readonly left: readonly {
    readonly uri: string;
    readonly line: number;
    readonly lineAfter: number;
    readonly question: string;
    readonly reason: string;
  }[];
}

/** `{ textDocument, position, name }`, where `name` is a snippet's, to an `Insertion`, or null where no block would count. */
export const INSERT_BLOCK_REQUEST = "skillQuestions/insertBlock";

export interface Insertion {
  readonly range: Range;
  /** With its own indent and line ends. */
  readonly snippet: string;
}

/** `{ uri, name }` of a parent folder and a new skill, to the uris of the files made, its SKILL.md first. */
export const NEW_SKILL_REQUEST = "skillQuestions/newSkill";

/** From the server to our own extension, for files that are not on disk: `{ lookups }` to a `LookupResult` for each. */
export const LOOKUP_REQUEST = "skillQuestions/lookUp";

export interface Lookup {
  readonly uri: string;
  readonly wants: "kind" | "entries" | "bytes";
}

/** It holds what was wanted, or an error. */
export interface LookupResult {
  readonly kind?: PathKind;
  readonly entries?: readonly FolderEntry[];
  /** One character for each byte. */
  readonly bytes?: string;
  readonly error?: string;
}
