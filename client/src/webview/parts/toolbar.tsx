import type { FileQuestions } from "../../../../server/src/lsp/protocol";
import { tellHost } from "../host";
import { COLUMNS, type SettingsProps, showsWholeFile } from "../settings";
import { Icon } from "./icon";
import { Switch } from "./switch";

const VIEWS = [
  ["question", "Question"],
  ["compare", "Compare"],
  ["file", "Whole file"],
  ["map", "Map"],
] as const;

export function Toolbar({
  file,
  selected,
  settings,
  change,
}: SettingsProps & { file: FileQuestions; selected: number }) {
  function stepper(name: "previous" | "next", label: string, index: number) {
    const range = file.entries[index]?.range;
    // A button that is truly disabled would drop the focus on reaching the last question.
    const go = () => range && tellHost({ type: "reveal", range, focus: false });
    return (
      <button class="quiet square" aria-label={label} title={label} aria-disabled={!range} onClick={go}>
        <Icon name={name} />
      </button>
    );
  }

  function pickColumns(input: HTMLInputElement) {
    const columns = Math.round(input.valueAsNumber);
    if (input.value === "") change({ columns: undefined });
    else if (columns >= COLUMNS.min && columns <= COLUMNS.max) change({ columns });
  }

  return (
    <div class="toolbar">
      <Switch label="View" choices={VIEWS} value={settings.view} onPick={(view) => change({ view })} />
      {!showsWholeFile(settings) && (
        <nav class="stepper" aria-label="Questions in this file">
          {stepper("previous", "Previous question", selected - 1)}
          <span>
            {selected + 1} of {file.entries.length}
          </span>
          {stepper("next", "Next question", selected + 1)}
        </nav>
      )}
      {settings.view !== "map" && (
        <label class="columns" title={`From ${COLUMNS.min} to ${COLUMNS.max}. Leave it empty to fit the panel.`}>
          Columns
          <input
            type="number"
            placeholder="Fit"
            {...COLUMNS}
            defaultValue={settings.columns?.toString()}
            onInput={({ currentTarget }) => pickColumns(currentTarget)}
            onBlur={({ currentTarget }) => (currentTarget.value = settings.columns?.toString() ?? "")}
          />
        </label>
      )}
    </div>
  );
}
