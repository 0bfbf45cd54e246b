import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Its contents are only worked out while it is open. */
export function Fold({ title, children }: { title: string; children(): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children()}
    </details>
  );
}
