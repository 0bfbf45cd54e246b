import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { COLUMNS } from "../settings";

export const PickedColumns = createContext<number | undefined>(undefined);

/** The columns that the author picked, or else as many as fit the ruler, whose child is 100 cells wide. */
export function useColumns(ruler: RefObject<HTMLElement | null>): number {
  const [fitting, setFitting] = useState(80);
  useLayoutEffect(() => {
    const element = ruler.current;
    if (!element) return;
    const measure = () => {
      const cell = (element.firstElementChild?.getBoundingClientRect().width ?? 0) / 100;
      if (cell > 0) setFitting(Math.floor(element.getBoundingClientRect().width / cell));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return Math.min(Math.max(useContext(PickedColumns) ?? fitting, COLUMNS.min), COLUMNS.max);
}
