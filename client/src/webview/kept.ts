/** What the page holds on to as it is drawn again: answers, the focus and the place scrolled to. */
import { createContext } from "preact";
import { useContext, useLayoutEffect, useReducer, useRef } from "preact/hooks";

/** The file that the kept values belong to. */
export const FileUri = createContext("");

const kept = new Map<string, unknown>();

export interface Kept<Value> {
  /** Always the latest, since several keys can arrive between two renders. */
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

/** State that outlives its component, so that answers survive a look at another view, tab, question or file. */
export function useKept<Value>(name: string): Kept<Value> {
  const key = `${useContext(FileUri)} ${name}`;
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  return {
    get: () => kept.get(key) as Value | undefined,
    set(value) {
      kept.set(key, value);
      redraw(undefined);
    },
  };
}

/**
 * `area` goes on the element that holds the inputs. After a move that takes away the one in use, or `always`, the focus
 * goes to its first `data-next` element. An edit never moves the focus.
 */
export function useNextFocus({ always = false } = {}) {
  const area = useRef<HTMLDivElement>(null);
  const hasMoved = useRef(false);
  useLayoutEffect(() => {
    if (hasMoved.current && (always || document.activeElement === document.body)) {
      area.current?.querySelector<HTMLElement>("[data-next]")?.focus();
    }
    hasMoved.current = false;
  });
  return { area, moved: () => void (hasMoved.current = true) };
}

/**
 * A half-typed block makes the page shorter for a keystroke or two, and the browser would scroll up to match.
 * This keeps the page tall enough, until `subject` changes and there is something else to look at.
 */
export function useKeptScroll(subject: string): void {
  useLayoutEffect(() => {
    const hold = () => document.body.style.setProperty("--scrolled", `${window.scrollY}px`);
    window.scrollTo(0, 0);
    hold();
    window.addEventListener("scroll", hold);
    return () => window.removeEventListener("scroll", hold);
  }, [subject]);
}
