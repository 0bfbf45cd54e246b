import { useState } from "preact/hooks";
import type { FileQuestions } from "../../../server/src/lsp/protocol";
import type { Place } from "../panel/messages";
import { TABS } from "./agents";
import { save, saved } from "./host";
import { Guard } from "./parts/guard";
import { Problems } from "./parts/problems";
import { TabList } from "./parts/tab-list";
import { Toolbar } from "./parts/toolbar";
import { DEFAULT_SETTINGS, type Settings, type SettingsProps } from "./settings";
import { PickedColumns } from "./terminal/use-columns";
import { useFile } from "./use-file";
import { useKeptScroll } from "./use-kept-scroll";
import { CompareView } from "./views/compare-view";
import { NoFile, NoQuestions } from "./views/empty";
import { FileView } from "./views/file-view";
import { QuestionView } from "./views/question-view";

export function App() {
  const { heard, name, file, selected, question, stalled } = useFile();
  const [settings, setSettings] = useState<Settings>(() => ({ ...DEFAULT_SETTINGS, ...saved().settings }));

  const entries = file?.entries ?? [];
  const inView = settings.view === "file" ? entries : entries.slice(selected, selected + 1);

  function change(part: Partial<Settings>) {
    setSettings({ ...settings, ...part });
    save({ settings: { ...settings, ...part } });
  }

  return (
    <div class="app" data-file={name}>
      {file ? (
        <File key={file.uri} {...{ name, file, selected, question, settings, change }} />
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

function File(props: SettingsProps & Place & { name?: string; file: FileQuestions }) {
  const { name, file, selected, question, settings, change } = props;
  const { view } = settings;
  const entry = file.entries[selected];
  const tab = TABS.find(({ name }) => name === settings.tab) ?? TABS[0];
  useKeptScroll(`${view} ${tab.name} ${view === "file" ? "" : selected}`);
  if (!entry) return <NoQuestions name={name} />;

  const tabbed = view !== "compare";
  return (
    <PickedColumns.Provider value={settings.columns}>
      <header>
        <Toolbar {...props} />
        {tabbed && <TabList current={tab} onPick={({ name }) => change({ tab: name })} />}
      </header>
      <main>
        <div id="shown" role={tabbed ? "tabpanel" : undefined} aria-label={tabbed ? tab.name : undefined}>
          <Guard retryOn={[file, selected, settings]}>
            {view === "question" && <QuestionView key={tab.name} {...{ entry, selected, question, tab }} />}
            {view === "compare" && (
              <CompareView targets={file.platforms} {...{ entry, selected, question, settings, change }} />
            )}
            {view === "file" && <FileView entries={file.entries} {...{ selected, tab, settings, change }} />}
          </Guard>
        </div>
      </main>
    </PickedColumns.Provider>
  );
}
