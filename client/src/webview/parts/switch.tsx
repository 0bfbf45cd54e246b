interface Props<Value> {
  label: string;
  choices: readonly (readonly [value: Value, name: string, tooltip?: string])[];
  value: Value;
  onPick(value: Value): void;
}

/** A row of buttons, of which one is down. */
export function Switch<Value extends string>({ label, choices, value, onPick }: Props<Value>) {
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
