import type { Form } from "../questions/model";
import { byPlace } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { withDoubt } from "./doubt";
import { FILE_RULES, RULES } from "./index";
import { limitExceeded, MAX_PROBLEMS, tooManyProblems } from "./limit-exceeded";
import type { CheckOptions, Finding, Level, Problem, Rule, Severity } from "./rule";
import { Silencer, suppressionsOf } from "./suppression";
import { unusedSuppression } from "./unused-suppression";

/** Leaves out some of a file's problems, before they are counted against the limit. */
export type Sift = (problems: Problem[]) => Problem[];

/** A file's problems in the order written, at the user's levels, without those that comments silence. */
export function checkDocument(document: QuestionDocument, options: CheckOptions, sift: Sift = (all) => all): Problem[] {
  const problems = sift(findProblems(document, options));
  if (problems.length <= MAX_PROBLEMS) return problems;
  // The gravest are kept, so that a heap of notes cannot hide an error.
  const ranked = problems.sort((a, b) => RANK[b.severity] - RANK[a.severity]);
  const shown = ranked.slice(0, MAX_PROBLEMS);
  const level = levelOf(limitExceeded, options) ?? limitExceeded.severity;
  if (level !== "off") {
    shown.push({ ...tooManyProblems(ranked.slice(MAX_PROBLEMS)), rule: limitExceeded.name, severity: level });
  }
  return shown.sort(byPlace);
}

/** The same without the cap, for fix-all. */
export function findProblems(document: QuestionDocument, options: CheckOptions): Problem[] {
  const suppressions = suppressionsOf(document);
  const silencer = new Silencer(suppressions);
  const isOn = (rule: Rule) => levelOf(rule, options) !== "off";
  const { file, targets } = options;
  const context = { document, file, targets, facts: new Map(), suppressions, silencer, rules: RULES, isOn };
  const problems: Problem[] = [];
  const report = (rule: Rule, finding: Finding, set?: number, form?: Form) => {
    // A comment that silences everything would otherwise vouch for itself.
    if (rule !== unusedSuppression && silencer.silences(rule.name, set ?? finding.span)) return;
    problems.push({ ...finding, rule: rule.name, severity: severityOf(rule, finding, form, options), set });
  };

  const settings = JSON.stringify([options.targets, options.levels]);
  const rulesByForm: { [form in Form]?: { all: Rule[]; inContext: Rule[] } } = {};
  const rulesFor = (form: Form) => {
    const all = RULES.filter((rule) => rule.forms.includes(form) && isOn(rule));
    return { all, inContext: all.filter((rule) => !rule.isSelfContained) };
  };
  document.sets.forEach((set, index) => {
    const rules = (rulesByForm[set.form] ??= rulesFor(set.form));
    const { identity } = set.block ?? set;
    let passes = !identity || PASSED.get(identity) !== settings;
    (passes ? rules.all : rules.inContext).forEach((rule) => {
      const findings = rule.check(set, context, index);
      // Nearly every rule finds nothing, and even an empty loop makes garbage.
      if (Array.isArray(findings) && findings.length === 0) return;
      for (const finding of findings) {
        if (rule.isSelfContained) passes = false;
        const isNote = severityOf(rule, finding, set.form, options) === "info";
        report(rule, isNote ? finding : withDoubt(document, set, rule.name, finding), index, set.form);
      }
    });
    if (passes && identity) PASSED.set(identity, settings);
  });
  for (const rule of FILE_RULES.filter(isOn)) {
    for (const finding of rule.checkFile(context)) report(rule, finding);
  }
  return problems.sort(byPlace);
}

/** The settings under which each block or call last passed every self-contained rule, so an edit elsewhere skips them. */
const PASSED = new WeakMap<object, string>();

const RANK: Record<Severity, number> = { info: 0, warning: 1, error: 2 };

function severityOf(rule: Rule, finding: Finding, form: Form | undefined, options: CheckOptions): Severity {
  const level = levelOf(rule, options);
  const chosen = level && level !== "off" ? level : rule.severity;
  // Someone who raises a rule wants all of its findings raised.
  if (RANK[chosen] > RANK[rule.severity]) return chosen;
  // A model rewrites a list or a menu before it calls the tool, so its faults are never certain.
  const worst = form === "list" || form === "menu" ? "warning" : "error";
  return milder(milder(chosen, worst), finding.severity ?? chosen);
}

function milder(a: Severity, b: Severity): Severity {
  return RANK[a] <= RANK[b] ? a : b;
}

function levelOf({ name }: Rule, { levels }: CheckOptions): Level | undefined {
  return levels[name];
}
