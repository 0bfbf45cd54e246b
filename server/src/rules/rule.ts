import type { GuideLink } from "../guide/pointer";
import type { EncodingFlaw } from "../platforms/loading";
import type { Form, Option, PlatformId, Question, QuestionSet } from "../questions/model";
import type { Edit, Span } from "../questions/span";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import type { Silencer, Suppression } from "./suppression";

/** The gravest first. */
export const SEVERITIES = ["error", "warning", "info"] as const;

export type Severity = (typeof SEVERITIES)[number];

export type Level = Severity | "off";

/** A rule's name, check, fix and page in the reference. */
export interface Rule {
  readonly name: string;
  readonly severity: Severity;
  readonly forms: readonly Form[];
  /** What it reports, in one line. */
  readonly summary: string;
  /** Markdown: why it matters, on which agents, and what to do. */
  readonly explanation: string;
  /** What its quick fixes do, and which of them fix-all applies. */
  readonly fix?: string;
  /** Fix-all runs only the rules that say so. */
  readonly hasSafeFix?: boolean;
  /** A whole file that raises it. */
  readonly example: { readonly text: string; readonly file?: FileFacts };
  /** Its verdict on a set depends on nothing but that set's text and the target agents. */
  readonly isSelfContained?: boolean;
  /** `index` is the set's place in `context.document.sets`. */
  check(set: WrittenSet, context: RuleContext, index: number): Iterable<Finding>;
}

export interface RuleContext {
  readonly document: QuestionDocument;
  readonly file: FileFacts;
  readonly targets: readonly PlatformId[];
  /** What `perFile` has worked out during this check. */
  readonly facts: Map<unknown, unknown>;
}

/** What the rules need to know from outside the text. */
export interface FileFacts {
  /** With forward slashes. Absent for an unsaved file. */
  readonly path?: string;
  /** The skill that the file belongs to: the nearest SKILL.md upward, or the file itself. */
  readonly skill?: SkillFacts;
  /** The folder of the Claude Code plugin that has it among its agents or commands. */
  readonly plugin?: string;
  /** The user has named its target agents, which are otherwise all of them. */
  readonly hasNamedTargets?: boolean;
  /** How it was last saved, unless that is plain UTF-8. */
  readonly encoding?: EncodingFlaw;
}

export interface SkillFacts {
  /** The text of its SKILL.md. */
  readonly text: string;
  readonly isGenerated?: () => boolean;
  /** The text that a link to the guide leads to, from SKILL.md and from the file. Without these, a link is trusted. */
  readonly followFromSkill?: (link: GuideLink) => string | undefined;
  readonly followFromFile?: (link: GuideLink) => string | undefined;
}

export interface Finding {
  readonly span: Span;
  readonly message: string;
  /** Where this finding is milder than its rule. */
  readonly severity?: Severity;
  /** The best first. Only worked out when someone asks. */
  readonly fixes?: () => readonly Fix[];
}

/** With neither `changes` nor `becomes`, it promises that every question reads as before. `guard.ts` holds it to that. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** What may differ afterwards in the sets that its edits touch. */
  readonly changes?: readonly Aspect[];
  /** What those sets ask afterwards, in order, apart from what `changes` names. */
  readonly becomes?: readonly Question[];
  /** It needs no judgement, so fix-all applies it. */
  readonly safe?: boolean;
  /**
   * Work that a higher layer turns into edits: a guide in the skill, one guide for all that is installed with it, or
   * the conversion of the finding's set to blocks.
   */
  readonly action?: "add-guide" | "share-guide" | "convert";
}

/** A field of the model. `questions` stands for all of them. */
export type Aspect = keyof QuestionSet | keyof Question | keyof Option;

/** A finding at the level that the user's settings give it. */
export interface Problem extends Finding {
  readonly rule: string;
  readonly severity: Severity;
  /** The index of its set. Absent for a problem of the file as a whole. */
  readonly set?: number;
}

export interface CheckOptions {
  readonly file: FileFacts;
  readonly targets: readonly PlatformId[];
  readonly levels: Readonly<Record<string, Level>>;
}

/** A rule about a file as a whole, which also runs where the file has no question. */
export interface FileRule extends Rule {
  checkFile(
    context: RuleContext & {
      readonly suppressions: readonly Suppression[];
      readonly silencer: Silencer;
      readonly rules: readonly Rule[];
      isOn(rule: Rule): boolean;
    },
  ): Iterable<Finding>;
}

export function fileRule(rule: Omit<FileRule, "forms" | "check">): FileRule {
  return { ...rule, forms: [], check: () => [] };
}

/** Works a fact out once for each check of a file, so that no set pays for a scan of the whole. */
export function perFile<T>(compute: (context: RuleContext) => T): (context: RuleContext) => T {
  // Not a WeakMap, whose values outlive minor collections and would fill the heap with old versions of the file.
  return (context) => {
    if (!context.facts.has(compute)) context.facts.set(compute, compute(context));
    return context.facts.get(compute) as T;
  };
}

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
