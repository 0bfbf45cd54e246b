import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { flowOf } from "../../../server/src/answers/flow";
import { identitiesOf } from "../../../server/src/answers/kept-answers";
import type { FileQuestions } from "../../../server/src/lsp/protocol";
import type { Place } from "../panel/messages";
import { type AgentTab, isRejectedOn, ownTab, tabOf, TABS, tabsFor, tabsShowing } from "./agents";
import { save, saved } from "./host";
import { Guard } from "./parts/guard";
import { Problems } from "./parts/problems";
import { TabList } from "./parts/tab-list";
import { Toolbar } from "./parts/toolbar";
import { ONE_CLICK } from "./play/one-click";
import { FileUri } from "./play/use-kept";
import { DEFAULT_SETTINGS, type Settings, type SettingsProps, showsWholeFile } from "./settings";
import { PickedColumns } from "./terminal/use-columns";
import { type Fault, useFile } from "./use-file";
import { useKeptScroll } from "./use-kept-scroll";
import { CompareView } from "./views/compare-view";
import { NoFile, NoQuestions } from "./views/empty";
import { FileView } from "./views/file-view";
import { MapView } from "./views/map-view";
import { QuestionView } from "./views/question-view";

export function App() {
  const { heard, name, file, selected, question, fault, stalled } = useFile();
  const [settings, setSettings] = useState<Settings>(() => ({ ...DEFAULT_SETTINGS, ...saved().settings }));

  const entries = file?.entries ?? [];
  const inView = showsWholeFile(settings) ? entries : entries.slice(selected, selected + 1);

  function change(part: Partial<Settings>) {
    setSettings({ ...settings, ...part });
    save({ settings: { ...settings, ...part } });
  }

  return (
    <div class="app" data-file={name}>
      {file ? (
        <FileUri.Provider value={file.uri}>
          <File key={file.uri} {...{ name, file, selected, question, fault, settings, change }} />
        </FileUri.Provider>
      ) : (
        <main>{heard && !stalled && <NoFile name={name} />}</main>
      )}
      <div class="dock">
        <p class="stalled" role="status">
          {stalled && `${stalled} What is shown may be out of date.`}
        </p>
        {file && <Problems problems={[file, ...inView].flatMap(({ problems }) => problems)} />}
      </div>
    </div>
  );
}

function File(props: SettingsProps & Place & { name?: string; file: FileQuestions; fault?: Fault }) {
  const { name, file, selected, question, fault, settings, change } = props;
  const { view } = settings;
  const entry = file.entries[selected];
  const identity = useMemo(() => identityOf(file, selected), [file, selected]);
  const tabs = tabsFor(file.platforms);
  const sets = (showsWholeFile(settings) ? file.entries : entry ? [entry] : []).map(({ set }) => set);
  const picked = settings.pickedIn === file.uri ? TABS.find(({ name }) => name === settings.tab) : undefined;
  const own = ownTab(file.uri, sets);
  for (const guest of [own, picked]) if (guest && !tabs.some(({ name }) => name === guest.name)) tabs.push(guest);
  const wanted = (picked ?? own)?.name ?? settings.tab;
  const tab = tabs.find(({ name }) => name === wanted) ?? tabs[0] ?? tabOf("claude-code");
  const pick = ({ name }: AgentTab) => change({ tab: name, pickedIn: file.uri });
  useKeptScroll(`${view} ${tab.name} ${showsWholeFile(settings) ? "" : selected}`);
  useLayoutEffect(() => {
    const showing = fault && entry ? tabsShowing(tabs, fault.problem, entry.set) : [];
    if (showing[0] && !showing.includes(tab)) pick(showing[0]);
  }, [fault]);
  if (!entry) return <NoQuestions name={name} />;

  const tabbed = view === "question" || view === "file";
  const rejects = (each: AgentTab) => sets.some((set) => isRejectedOn(each, set));
  return (
    <PickedColumns.Provider value={settings.columns}>
      <header>
        <Toolbar {...props} />
        {tabbed && <TabList current={tab} onPick={pick} {...{ tabs, rejects }} />}
      </header>
      <main {...ONE_CLICK}>
        <div id="shown" role={tabbed ? "tabpanel" : undefined} aria-label={tabbed ? tab.name : undefined}>
          <Guard retryOn={[file, selected, settings]}>
            {view === "question" && (
              <QuestionView key={`${tab.name} ${selected}`} {...{ entry, identity, question, tab }} />
            )}
            {view === "compare" && (
              <CompareView
                key={selected}
                targets={file.platforms}
                {...{ entry, identity, question, settings, change }}
              />
            )}
            {view === "file" && <FileView {...{ file, selected, tab, settings, change }} />}
            {view === "map" && <MapView {...{ file, selected, question, tab, settings, change }} />}
          </Guard>
        </div>
      </main>
    </PickedColumns.Provider>
  );
}

/** A set goes by its first question. One that has none takes no answer. */
function identityOf(file: FileQuestions, selected: number): string {
  return [...identitiesOf(file, flowOf(file))].find(([{ place }]) => place.set === selected)?.[1] ?? "";
}
