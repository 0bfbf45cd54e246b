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
