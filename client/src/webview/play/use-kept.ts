import { createContext } from "preact";
import { useContext, useReducer } from "preact/hooks";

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
