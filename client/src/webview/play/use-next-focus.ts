import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * `area` goes on the element that holds the inputs. When a move takes away the one in use, the focus goes to its first
 * `data-next` element. An edit never moves the focus.
 */
export function useNextFocus() {
  const area = useRef<HTMLDivElement>(null);
  const hasMoved = useRef(false);
  useLayoutEffect(() => {
    if (hasMoved.current && document.activeElement === document.body) {
      area.current?.querySelector<HTMLElement>("[data-next]")?.focus();
    }
    hasMoved.current = false;
  });
  return { area, moved: () => void (hasMoved.current = true) };
}
