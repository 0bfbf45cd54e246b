import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import type { Form } from "../../../../server/src/questions/model";
import { printable } from "../../../../server/src/questions/printable";
import { Icon } from "./icon";
import { SourceLink } from "./source-link";

const FORM_NAMES: Record<Form, string> = {
  query: "query",
  gather: "gather",
  call: "call",
  widget: "widget array",
  list: "keyed list",
  menu: "menu",
};

/** Names a block, call or list, and leads back to it. */
export function Subject({ entry: { set, range } }: { entry: QuestionEntry }) {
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
          {set.call?.tool ?? FORM_NAMES[set.form]} · line {range.start.line + 1}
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
      {errors.length === 1 ? "1 error" : `${errors.length} errors`}, listed below.
      {errors.some(({ rule }) => UNREAD.includes(rule)) && " This shows what can be read."}
    </p>
  );
}
