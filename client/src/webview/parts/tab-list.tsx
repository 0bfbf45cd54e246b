import { type AgentTab, isUnverified, TABS } from "../agents";

export function TabList({ current, onPick }: { current: AgentTab; onPick(tab: AgentTab): void }) {
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const at = TABS.indexOf(current);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 };
    const to = moves[event.key];
    const tab = to === undefined ? undefined : TABS.at(to);
    if (!tab) return;
    event.preventDefault();
    onPick(tab);
    event.currentTarget.querySelectorAll("button")[TABS.indexOf(tab)]?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label="Agent" onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <button
          role="tab"
          class={isUnverified(tab) ? "unverified" : undefined}
          title={isUnverified(tab) ? "Not verified" : undefined}
          aria-selected={tab === current}
          aria-controls="shown"
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onPick(tab)}
        >
          {tab.name}
        </button>
      ))}
    </div>
  );
}
