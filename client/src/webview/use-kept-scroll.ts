import { useLayoutEffect } from "preact/hooks";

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
