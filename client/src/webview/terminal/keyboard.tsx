import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Key } from "../../../../server/src/platforms/dialog";
import { terminalKey } from "../keys";

export interface Player {
  press(keys: readonly Key[]): void;
  /** Whether the key would do anything. */
  takes(key: Key): boolean;
}

interface Props {
  inputRef: RefObject<HTMLInputElement | null>;
  label: string;
  /** That of the dialog's controls. */
  id: string;
  columns: number;
  activeId?: string;
  player: Player;
}

/** Whether the Tab key is down, which tells a visit in passing from a click. */
let tabbing = false;
window.addEventListener("keydown", ({ key }) => (tabbing = key === "Tab"), true);
for (const type of ["keyup", "pointerdown"]) window.addEventListener(type, () => (tabbing = false), true);

/** An unseen input that takes a dialog's keys. Being a real input, it gets pasted and composed text too. */
export function Keyboard({ inputRef, label, id, columns, activeId, player }: Props) {
  const hint = useRef<HTMLDivElement>(null);
  // Agents use Tab themselves, but someone who is only tabbing through the page must not be caught.
  const passing = useRef(false);

  function onKeyDown(event: KeyboardEvent) {
    const key = event.isComposing ? undefined : terminalKey(event);
    if (!key || isClipboardKey(key) || (passing.current && (key === "Tab" || key === "BTab"))) return;
    // A chord that means nothing to the dialog is left to VS Code.
    if (/^[CM]-/.test(key) && !player.takes(key)) return;
    passing.current = false;
    if (key === "S-Escape") hint.current?.focus();
    else player.press([key]);
    event.preventDefault();
    event.stopPropagation();
  }

  function takeText() {
    const input = inputRef.current;
    if (!input?.value) return;
    passing.current = false;
    player.press([`type:${input.value}`]);
    input.value = "";
  }

  return (
    <>
      <input
        ref={inputRef}
        class="keyboard"
        data-next
        autocomplete="off"
        spellcheck={false}
        aria-label={`Keys for ${label}`}
        aria-controls={id}
        aria-describedby={`${id}-hint`}
        aria-activedescendant={activeId}
        onFocus={() => (passing.current = tabbing)}
        onKeyDown={onKeyDown}
        onInput={(event) => event.isComposing || takeText()}
        onCompositionEnd={takeText}
      />
      <div class="key-hint" id={`${id}-hint`} tabIndex={-1} ref={hint}>
        <span class="idle" aria-hidden>
          Click to answer
        </span>
        <span class="live">Keys go to the dialog. Shift+Esc leaves it.</span>
        <span>{columns} columns</span>
      </div>
    </>
  );
}

function isClipboardKey(key: Key): boolean {
  return key === "C-v" || (key === "C-c" && window.getSelection()?.isCollapsed === false);
}
