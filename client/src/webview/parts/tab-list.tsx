import { type AgentTab, isUnverified, TABS } from "../agents";
import { Icon } from "./icon";

interface Props {
  tabs: readonly AgentTab[];
  current: AgentTab;
  /** Whether a tab's agent rejects what is on show. */
  rejects(tab: AgentTab): boolean;
  onPick(tab: AgentTab): void;
}

/** The agents that have no tab are in a menu. */
export function TabList({ tabs, current, rejects, onPick }: Props) {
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
