import { useContext, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { createContext, type RefObject } from "preact";
import type { Screen } from "../../../../server/src/platforms/dialog";
import { COLUMNS } from "../settings";
import { areasOf } from "./cells";
import { Keyboard, type Player } from "./keyboard";
import { Controls, Grid, spotId } from "./screen";

const DRAG_PIXELS = 4;

interface Props {
  label: string;
  /** Called again only when it, or the width, changes. */
  draw(columns: number): Screen;
  /** In the theme's colours, for what was never seen in a terminal. */
  plain: boolean;
  /** Absent for a screen that is only to be read. */
  player?: Player;
}

export function TerminalView({ label, draw, plain, player }: Props) {
  const id = useId();
  const ruler = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const pressedAt = useRef<MouseEvent | undefined>(undefined);
  const columns = useColumns(ruler);
  const playable = player !== undefined;
  const { grid, areas } = useMemo(() => {
    const screen = draw(columns);
    return { grid: <Grid screen={screen} controlled={playable} />, areas: areasOf(screen) };
  }, [draw, columns, playable]);
  const focused = areas.filter(({ control }) => control.focused).at(-1)?.control;

  /** A drag or a double click selects text. A plain click takes the keys, whatever was selected before it. */
  function takeKeyboard({ clientX, clientY, detail }: MouseEvent) {
    const from = pressedAt.current;
    const isDrag = from !== undefined && Math.hypot(clientX - from.clientX, clientY - from.clientY) > DRAG_PIXELS;
    const selects = (isDrag || detail > 1) && window.getSelection()?.isCollapsed === false;
    if (!selects) input.current?.focus({ preventScroll: true });
  }

  return (
    <div
      class={plain ? "terminal plain" : "terminal"}
      role="group"
      aria-label={label}
      onMouseDown={(event) => (pressedAt.current = event)}
      onClick={takeKeyboard}
    >
      <div class="ruler" ref={ruler}>
        <div />
      </div>
      <div class="scroller">
        <div class="screen" style={{ width: `${columns}ch` }} data-columns={columns}>
          {grid}
          {player && <Controls id={id} areas={areas} onClick={({ keys }) => player.press(keys)} />}
        </div>
      </div>
      {player && (
        <Keyboard inputRef={input} activeId={focused && spotId(id, focused)} {...{ id, label, columns, player }} />
      )}
    </div>
  );
}

export const PickedColumns = createContext<number | undefined>(undefined);

/** The columns that the author picked, or else as many as fit the ruler, whose child is 100 cells wide. */
function useColumns(ruler: RefObject<HTMLElement | null>): number {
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
