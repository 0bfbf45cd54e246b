import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import type { Card, Markup, MarkupTag } from "../../../../server/src/platforms/card";
import type { Key } from "../../../../server/src/platforms/dialog";
import { cardLines } from "../../card-lines";

const KEY_NAMES: Record<string, string> = {
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
  BTab: "Shift+Tab",
  BSpace: "Backspace",
  DC: "Delete",
};

const MODIFIERS: Record<string, string> = { C: "Control", M: "Alt", S: "Shift" };

const FIELD = "textarea, input[type=text]";

const PARTS: Record<string, string> = {
  field: FIELD,
  previous: ".chat-question-nav-prev",
  next: ".chat-question-nav-next",
  submit: ".chat-question-submit-button",
  close: ".chat-question-close",
};

export function carouselOn(page: Page): Locator {
  return page.locator(".chat-question-carousel-container:not(.chat-question-carousel-used)");
}

/** One of our keys, as a browser names it. */
export function browserKey(key: Key): string {
  const [, modifier, name = key] = /^([CMS])-(.+)/.exec(key) ?? [];
  return (modifier ? `${MODIFIERS[modifier]}+` : "") + (KEY_NAMES[name] ?? name);
}

export function play(carousel: Locator, key: Key): Promise<void> {
  const { keyboard } = carousel.page();
  const [, verb, rest = ""] = /^(type|fill|click):(.*)/s.exec(key) ?? [];
  if (verb === "type") return keyboard.type(rest);
  if (verb === "fill") return carousel.locator(FIELD).fill(rest);
  if (verb === "click") return carousel.locator(PARTS[rest] ?? `.chat-question-list-item:nth-child(${rest})`).click();
  return keyboard.press(browserKey(key));
}

/** The carousel's lines once two looks agree, since it moves the focus a frame late. Absent when it has closed. */
export async function settledLines(carousel: Locator): Promise<string[] | undefined> {
  let last: string | undefined;
  for (;;) {
    await setTimeout(100);
    await carousel.page().evaluate(() => new Promise(requestAnimationFrame));
    const card = await carousel.evaluateAll(readCard, FIELD);
    if (!card) return undefined;
    if (JSON.stringify(card) === last) return cardLines(card);
    last = JSON.stringify(card);
  }
}

/** Runs in the page, so it uses nothing from outside itself. */
function readCard([card]: Element[], fieldSelector: string): Card | undefined {
  if (!card) return undefined;
  const text = (within: Element, name: string) =>
    within.querySelector(`.chat-question-${name}`)?.textContent ?? undefined;
  const markup = (node: Node): Markup[] => {
    if (!(node instanceof HTMLElement)) return [node.textContent ?? ""];
    if (node instanceof HTMLInputElement) return [node.checked ? "☑" : "☐"];
    if (node instanceof HTMLImageElement) return [{ tag: "img", children: [node.alt] }];
    if (node.dataset.code) return [{ tag: "pre", children: [node.innerText] }];
    const children = [...node.childNodes].flatMap(markup);
    return node.localName === "div" ? children : [{ tag: node.localName as MarkupTag, children }];
  };
  const title = card.querySelector(".chat-question-title");
  const field = card.querySelector<HTMLInputElement>(fieldSelector);
  const [page = 1, pages = 1] = text(card, "step-indicator")?.split("/").map(Number) ?? [];
  const submits = card.querySelector(".chat-question-submit-button")?.checkVisibility();
  return {
    question: title ? markup(title) : [],
    multi: card.querySelector("[aria-multiselectable]") !== null,
    rows: [...card.querySelectorAll(".chat-question-list-item")].map((row) => ({
      title: text(row, "list-label-title") ?? text(row, "list-label") ?? "",
      description: text(row, "list-label-desc"),
      checked: row.ariaSelected === "true",
    })),
    field: field ? { placeholder: field.placeholder, text: field.value } : undefined,
    focus: document.activeElement === field ? "field" : 0,
    page: page - 1,
    pages,
    submit: submits ? { label: text(card, "submit-button") ?? "", hint: text(card, "submit-hint") ?? "" } : undefined,
  };
}
