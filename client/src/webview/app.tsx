import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import type { ComponentChildren } from "preact";
import { type AgentTab, isRejectedOn, ownTab, tabOf, TABS, tabsFor, tabsShowing } from "./agents";
import { type OpenedProblem, save, saved, useFile } from "./host";
import { FileUri, useKeptScroll } from "./kept";
import { TabList, Toolbar } from "./parts/header";
import { Problems } from "./parts/source";
import { DEFAULT_SETTINGS, type PageSettings, showsWholeFile, type ViewProps } from "./settings";
import { PickedColumns } from "./terminal/terminal";
import { NoFile, NoQuestions } from "./views/empty";
import { FileView } from "./views/file-view";
import { MapView } from "./views/map-view";
import { CompareView, QuestionView } from "./views/question-view";

export function App() {
  const { heard, name, file, selected, question, fault, stalled } = useFile();
  const [settings, setSettings] = useState<PageSettings>(() => ({ ...DEFAULT_SETTINGS, ...saved().settings }));

  const entries = file?.entries ?? [];
  const inView = showsWholeFile(settings) ? entries : entries.slice(selected, selected + 1);

  function change(part: Partial<PageSettings>) {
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

function File(props: ViewProps & { name?: string; fault?: OpenedProblem }) {
  const { name, file, selected, fault, settings, change } = props;
  const { view } = settings;
  const entry = file.entries[selected];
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
            {view === "question" && <QuestionView key={`${tab.name} ${selected}`} {...props} {...{ entry, tab }} />}
            {view === "compare" && <CompareView key={selected} {...props} entry={entry} />}
            {view === "file" && <FileView {...props} tab={tab} />}
            {view === "map" && <MapView {...props} tab={tab} />}
          </Guard>
        </div>
      </main>
    </PickedColumns.Provider>
  );
}

/** Names a failure instead of leaving a blank page, and tries again when any of `retryOn` changes. */
function Guard({ retryOn, children }: { retryOn: unknown[]; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    if (error) retry();
  }, retryOn);
  return error ? <p role="alert">This cannot be previewed: {String(error)}</p> : <>{children}</>;
}

const CONTROLS = "button, .spot, [role=radio], [role=checkbox], [role=option]";

let beganOnControl = false;

/** The first click of a double click answers a question, and the second would land on the next one. */
const ONE_CLICK = {
  onMouseDownCapture(event: MouseEvent) {
    if (event.detail === 1) beganOnControl = (event.target as Element).closest(CONTROLS) !== null;
    else ignoreRepeat(event);
  },
  onClickCapture: ignoreRepeat,
};

function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !beganOnControl) return;
  event.preventDefault();
  event.stopPropagation();
}
