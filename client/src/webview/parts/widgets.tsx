import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tellHost } from "../host";

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5";

const PATHS = {
  previous: "M10 3.5 5.5 8l4.5 4.5",
  next: "M6 3.5 10.5 8 6 12.5",
  up: "M3 10.5l5-5 5 5",
  down: "M3 5.5l5 5 5-5",
  close: "M3.5 3.5l9 9m0-9-9 9",
  check: "M2 8.5 5.5 12 14 3.5",
  error: `${RING}M5.75 5.75l4.5 4.5m0-4.5-4.5 4.5`,
  warning: "M8 2 14.5 13.5h-13zM8 6.5v3m0 2v.01",
  info: `${RING}M8 7.5V11M8 5v.01`,
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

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

/** Exact text, with a button that copies it. */
export function Copyable({ name, text }: { name: string; text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  function copy() {
    tellHost({ type: "copy", text });
    setCopied(true);
  }

  return (
    <div class="copyable">
      <pre>{text}</pre>
      <button class="quiet" aria-label={`${copied ? "Copied" : "Copy"} ${name}`} onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

interface SwitchProps<Value> {
  label: string;
  choices: readonly (readonly [value: Value, name: string, tooltip?: string])[];
  value: Value;
  onPick(value: Value): void;
}

/** A row of buttons, of which one is down. */
export function Switch<Value extends string>({ label, choices, value, onPick }: SwitchProps<Value>) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {choices.map(([choice, name, tooltip]) => (
        <button key={choice} title={tooltip} aria-pressed={choice === value} onClick={() => onPick(choice)}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** A button that is truly disabled would drop the focus on reaching the end. */
export function StepButton({ to, label, go }: { to: "previous" | "next"; label: string; go?(): void }) {
  return (
    <button class="quiet square" aria-label={label} title={label} aria-disabled={!go} onClick={go}>
      <Icon name={to} />
    </button>
  );
}

/** Says what a view lacks, if anything. */
export function Gaps({ lead, gaps }: { lead: string; gaps: readonly (string | false | undefined)[] }) {
  if (!gaps.some(Boolean)) return null;
  return (
    <p class="damage">
      <Icon name="error" />
      {lead}: {gaps.filter(Boolean).join("; ")}.
    </p>
  );
}
