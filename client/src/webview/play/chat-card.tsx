import { useId, useState } from "preact/hooks";
import { h } from "preact";
import type { Card, Markup } from "../../../../server/src/platforms/card";
import type { Key } from "../../../../server/src/platforms/dialog";
import { useNextFocus } from "../kept";
import { cardKey } from "../keys";
import { Icon } from "../parts/widgets";

interface Props {
  label: string;
  card: Card;
  /** Absent for a card that is only to be read. */
  onKeys?(keys: readonly Key[]): void;
}

interface PartProps {
  card: Card;
  /** Absent where the card takes no answer. */
  press?(key: Key): void;
}

/** A dialog as the card that an editor's chat shows. */
export function ChatCard({ label, card, onKeys }: Props) {
  const [collapsed, setCollapsed] = useState(false);
  const { area, moved } = useNextFocus({ always: true });
  const press =
    onKeys &&
    ((key: Key) => {
      moved();
      onKeys([key]);
    });

  function onKeyDown(event: KeyboardEvent) {
    const { part } = (event.target as HTMLElement).dataset;
    const key = event.isComposing ? undefined : cardKey(event, part as "rows" | "field" | undefined);
    if (!key || !press) return;
    event.preventDefault();
    event.stopPropagation();
    press(key);
  }

  // The key replaces a card that has closed, so that it gives up the focus at once.
  return (
    <div
      key={press ? "open" : "closed"}
      class="chat-card"
      role="group"
      aria-label={label}
      tabIndex={-1}
      ref={area}
      onKeyDown={onKeyDown}
    >
      <div class="chat-top">
        <div class="chat-question" aria-live="polite">
          <Marked markup={card.question} />
        </div>
        <IconButton icon="close" name="Skip all questions" onClick={press && (() => press("click:close"))} />
        <IconButton
          icon={collapsed ? "up" : "down"}
          name={collapsed ? "Expand questions" : "Collapse questions"}
          onClick={() => setCollapsed(!collapsed)}
        />
      </div>
      {!collapsed && (
        <>
          <div class="chat-answer" key={card.page}>
            {card.rows.length > 0 && <OptionRows {...{ card, press }} />}
            <AnswerField {...{ card, press }} />
          </div>
          <Footer {...{ card, press }} />
        </>
      )}
    </div>
  );
}

function OptionRows({ card: { rows, multi, focus }, press }: PartProps) {
  const id = useId();
  const inField = focus === "field";
  return (
    <div
      class="chat-rows"
      role={multi ? "group" : "radiogroup"}
      aria-label="Options"
      aria-activedescendant={inField ? undefined : `${id}-${focus}`}
      tabIndex={press && 0}
      data-part="rows"
      data-next={press && !inField ? "" : undefined}
      onFocus={() => inField && press?.("BTab")}
    >
      {rows.map(({ title, description, checked }, index) => (
        <div
          id={`${id}-${index}`}
          class={index === focus ? "chat-row chat-at" : "chat-row"}
          role={multi ? "checkbox" : "radio"}
          aria-checked={checked}
          aria-disabled={!press}
          aria-label={title}
          aria-description={description}
          onClick={() => press?.(`click:${index + 1}`)}
        >
          <span class="chat-number">{index + 1}</span>
          {multi && <span class="chat-box">{checked && <Icon name="check" />}</span>}
          <span class="chat-words">
            <span>{title}</span>
            {description && <span class="chat-description">{description}</span>}
          </span>
          {!multi && <span class="chat-tick">{checked && <Icon name="check" />}</span>}
        </div>
      ))}
    </div>
  );
}

function AnswerField({ card: { field, rows, focus }, press }: PartProps) {
  if (!field) return null;
  const shared = {
    "aria-label": field.placeholder,
    "data-part": "field",
    "data-next": press && focus === "field" ? "" : undefined,
    placeholder: field.placeholder,
    value: field.text,
    disabled: !press,
    spellcheck: false,
    onFocus: () => focus !== "field" && press?.("click:field"),
    onInput: (event: Event) => press?.(`fill:${(event.target as HTMLInputElement).value}`),
  };
  if (rows.length === 0) return <input {...shared} />;
  return (
    <div class="chat-custom">
      <span class="chat-number">{rows.length + 1}</span>
      <textarea rows={field.text.split("\n").length} {...shared} />
    </div>
  );
}

function Footer({ card: { page, pages, submit }, press }: PartProps) {
  const click = (part: string, applies = true) => (press && applies ? () => press(`click:${part}`) : undefined);
  return (
    <div class="chat-bottom">
      {pages > 1 && (
        <div class="chat-pager">
          <IconButton icon="previous" name="Previous (Alt+P)" onClick={click("previous", page > 0)} />
          <IconButton icon="next" name="Next (Alt+N)" onClick={click("next", page < pages - 1)} />
          <span>{`${page + 1}/${pages}`}</span>
        </div>
      )}
      {submit && (
        <>
          <span class="chat-hint">{submit.hint}</span>
          <button class="primary" disabled={!press} onClick={click("submit")}>
            {submit.label}
          </button>
        </>
      )}
    </div>
  );
}

function IconButton(props: { icon: Parameters<typeof Icon>[0]["name"]; name: string; onClick?(): void }) {
  const { icon, name, onClick } = props;
  return (
    <button class="chat-tool" aria-label={name} title={name} disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** Rendered Markdown. Links lead nowhere and images are not fetched: each names its address in a tooltip. */
export function Marked({ markup }: { markup: readonly Markup[] }) {
  return (
    <>
      {markup.map((each) => {
        if (typeof each === "string") return each;
        const { tag, children, address, start } = each;
        const inner = children.length > 0 ? <Marked markup={children} /> : null;
        if (tag !== "a" && tag !== "img") return h(tag, { start }, inner);
        return (
          <span class={tag === "a" ? "chat-link" : "chat-image"} title={address}>
            {inner ?? address}
          </span>
        );
      })}
    </>
  );
}
