/** What the page says of the source: which set is on show, and its problems. Each leads back to its place. */
import type { ComponentChildren } from "preact";
import type { QuestionEntry, Range, ShownProblem } from "../../../../server/src/lsp/protocol";
import { count } from "../../../../server/src/questions/count";
import type { Form } from "../../../../server/src/questions/model";
import { printable } from "../../../../server/src/questions/printable";
import { tellHost } from "../host";
import { Icon } from "./widgets";

/** The other forms go by their own word. */
const FORM_NAMES: Partial<Record<Form, string>> = { widget: "widget array", list: "keyed list" };

/** Names a block, call or list, and leads back to it. */
export function SetHeading({ entry: { set, range } }: { entry: QuestionEntry }) {
  const [first] = set.questions;
  const labels = first?.options.map(({ label }) => label).join(" / ");
  const text = set.prompt || first?.text || first?.header || labels || "No question yet";
  const more = set.prompt ? 0 : set.questions.length - 1;
  return (
    <h2 class="subject">
      <SourceLink range={range}>
        <span class="words">{printable(text.slice(0, 500).replace(/\s+/g, " "))}</span>{" "}
        <span class="place">
          {more > 0 && `and ${more} more · `}
          {set.call?.tool ?? FORM_NAMES[set.form] ?? set.form} · line {range.start.line + 1}
        </span>
      </SourceLink>
    </h2>
  );
}

/** The faults that leave part of a question unread. */
const UNREAD = ["yaml-syntax", "unclosed-block", "early-close", "missing-field", "invalid-value"];

/** Warns that a question with errors may look better here than it will on the agent. */
export function Damage({ entry: { problems } }: { entry: QuestionEntry }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return null;
  return (
    <p class="damage">
      <Icon name="error" />
      {count(errors.length, "error")}, listed below.
      {errors.some(({ rule }) => UNREAD.includes(rule)) && " This shows what can be read."}
    </p>
  );
}

const WORST_FIRST = ["error", "warning", "info"];
const MOST_LISTED = 50;

export function Problems({ problems }: { problems: readonly ShownProblem[] }) {
  if (problems.length === 0) return null;
  const worstFirst = [...problems].sort((a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
  return (
    <ul class="problems" aria-label="Problems">
      {worstFirst.slice(0, MOST_LISTED).map(({ severity, message, rule, range }) => (
        <li>
          <SourceLink range={range}>
            <Icon name={severity} />
            <span>
              <span class="unseen">{severity}: </span>
              {message}{" "}
              <span class="place">
                {rule} · line {range.start.line + 1}
              </span>
            </span>
          </SourceLink>
        </li>
      ))}
      {problems.length > MOST_LISTED && (
        <li class="caption">…and {problems.length - MOST_LISTED} more in the Problems panel.</li>
      )}
    </ul>
  );
}

export function SourceLink({ range, children }: { range: Range; children: ComponentChildren }) {
  return (
    <button
      class="source"
      title={`Go to line ${range.start.line + 1}`}
      onClick={() => tellHost({ type: "reveal", range, focus: true })}
    >
      {children}
    </button>
  );
}
