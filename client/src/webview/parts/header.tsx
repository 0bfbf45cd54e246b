import { type AgentTab, isUnverified, TABS } from "../agents";
import { tellHost } from "../host";
import { COLUMNS, showsWholeFile, type ViewProps } from "../settings";
import { Icon, StepButton, Switch } from "./widgets";

const VIEWS = [
  ["question", "Question"],
  ["compare", "Compare"],
  ["file", "Whole file"],
  ["map", "Map"],
] as const;

export function Toolbar({ file, selected, settings, change }: ViewProps) {
  function goTo(index: number) {
    const range = file.entries[index]?.range;
    return range && (() => tellHost({ type: "reveal", range, focus: false }));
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
          <StepButton to="previous" label="Previous question" go={goTo(selected - 1)} />
          <span>
            {selected + 1} of {file.entries.length}
          </span>
          <StepButton to="next" label="Next question" go={goTo(selected + 1)} />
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

interface TabListProps {
  tabs: readonly AgentTab[];
  current: AgentTab;
  /** Whether a tab's agent rejects what is on show. */
  rejects(tab: AgentTab): boolean;
  onPick(tab: AgentTab): void;
}

/** The agents that have no tab are in a menu. */
export function TabList({ tabs, current, rejects, onPick }: TabListProps) {
  const others = TABS.filter((other) => !tabs.some(({ name }) => name === other.name));

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const at = tabs.indexOf(current);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
    const to = moves[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onPick(tab);
    event.currentTarget.querySelectorAll("button")[tabs.indexOf(tab)]?.focus();
  }

  function pickOther(menu: HTMLSelectElement) {
    const tab = others.find(({ name }) => name === menu.value);
    menu.value = "";
    if (tab) onPick(tab);
  }

  return (
    <div class="agents">
      <div class="tabs" role="tablist" aria-label="Agent" onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.name}
            role="tab"
            class={isUnverified(tab) ? "unverified" : undefined}
            title={rejects(tab) ? "It rejects the call" : isUnverified(tab) ? "Not verified" : undefined}
            aria-selected={tab === current}
            aria-controls="shown"
            tabIndex={tab === current ? 0 : -1}
            onClick={() => onPick(tab)}
          >
            {tab.name}
            {rejects(tab) && <Icon name="error" />}
          </button>
        ))}
      </div>
      {others.length > 0 && (
        <select aria-label="Other agents" value="" onChange={({ currentTarget }) => pickOther(currentTarget)}>
          <option value="" hidden>
            Other agents
          </option>
          {others.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
    </div>
  );
}
