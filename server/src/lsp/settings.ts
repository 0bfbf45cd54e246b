import { type Connection, MessageType, ShowMessageNotification } from "./library";
import { SETTING_KEYS, type Config, DEFAULT_CONFIG, configFrom } from "../workspace/config";
import { isWithin } from "../workspace/paths";
import { asNotification } from "./shown";
import { pathOf } from "./uris";

const SECTION = "skillQuestions";

type Section = Readonly<Record<string, unknown>>;

/** The editor's own settings, for each folder of the workspace. */
export class Settings {
  checkWorkspace = false;
  codeLens = true;
  /** The opened folders, innermost first. */
  roots: readonly string[] = [];

  private general = DEFAULT_CONFIG;
  private byRoot = new Map<string, Config>();
  private complaint = "";

  constructor(private readonly connection: Connection) {}

  configFor(path: string | undefined): Config {
    const root = path === undefined ? undefined : this.rootOf(path);
    return (root === undefined ? undefined : this.byRoot.get(root)) ?? this.general;
  }

  rootOf(path: string): string | undefined {
    return this.roots.find((root) => isWithin(root, path));
  }

  /** `pushed` stands in where the editor cannot be asked. */
  async load(folders: readonly string[], canAsk: boolean, pushed?: Section): Promise<void> {
    const items = [undefined, ...folders].map((scopeUri) => ({ scopeUri, section: SECTION }));
    const answers: unknown = canAsk ? await this.connection.workspace.getConfiguration(items).catch(() => []) : [];
    const [general, ...scoped] = items.map((_, index): Section => {
      return (Array.isArray(answers) ? answers[index] : undefined) ?? pushed?.[SECTION] ?? {};
    });

    const complaints = new Set<string>();
    const configOf = (section: Section | undefined, root?: string) => {
      const { config, faults } = configFrom(Object.fromEntries(SETTING_KEYS.map((key) => [key, section?.[key]])), root);
      for (const { place, message } of faults) complaints.add(`In the setting ${SECTION}.${place[0]}: ${message}`);
      // The editor sends its default, which is every agent, as if the user had written it.
      return { ...config, hasNamedTargets: config.platforms.length < DEFAULT_CONFIG.platforms.length };
    };
    this.general = configOf(general);
    this.byRoot = new Map(
      folders.flatMap((uri, index) => {
        const root = pathOf(uri);
        return root === undefined ? [] : [[root, configOf(scoped[index], root)] as const];
      }),
    );
    this.roots = [...this.byRoot.keys()].sort((a, b) => b.length - a.length);
    this.checkWorkspace = general?.checkWorkspace === true;
    this.codeLens = general?.codeLens !== false;
    this.complain([...complaints].join(" "));
  }

  private complain(message: string): void {
    if (message !== "" && message !== this.complaint) showError(this.connection, message);
    this.complaint = message;
  }
}

export function showError(connection: Connection, message: string): void {
  const text = asNotification(message);
  void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message: text });
}
