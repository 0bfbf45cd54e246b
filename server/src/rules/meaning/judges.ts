import { PLATFORMS } from "../../platforms";
import type { Platform } from "../../platforms/platform";
import type { Limits } from "../../platforms/schema";
import { isBlock, PLATFORM_IDS, type Form, type PlatformId } from "../../questions/model";
import type { WrittenSet } from "../../questions/written";
import { hasPlaceholder } from "../../read/forms/placeholders";
import type { RuleContext } from "../rule";
import { perFile } from "./per-file";

export const EVERY_FORM: readonly Form[] = ["query", "gather", "call", "widget", "list", "menu"];

export const FORMS_WITH_OPTIONS = EVERY_FORM.filter((form) => form !== "gather");

type Measure = { [name in keyof Limits]-?: Limits[name] extends number | undefined ? name : never }[keyof Limits];

/** The tightest value of a limit, and the agents that set it. */
export interface Bound {
  readonly value: number;
  readonly agents: readonly Platform[];
}

/** The agents whose limits a set must meet. */
export class Judges {
  private readonly bounds = new Map<Measure, Bound | undefined>();

  constructor(readonly agents: readonly Platform[]) {}

  has(id: PlatformId): boolean {
    return this.agents.some((agent) => agent.id === id);
  }

  where(test: (limits: Limits) => unknown): Platform[] {
    return this.agents.filter(({ tool }) => tool && test(tool.limits));
  }

  bound(name: Measure): Bound | undefined {
    if (!this.bounds.has(name)) {
      const values = this.agents.flatMap(({ tool }) => tool?.limits[name] ?? []);
      const value = name === "minOptions" ? Math.max(...values) : Math.min(...values);
      const agents = this.where((limits) => limits[name] === value);
      this.bounds.set(name, agents.length > 0 ? { value, agents } : undefined);
    }
    return this.bounds.get(name);
  }
}

/** A question that names a tool is judged by that tool, and any other by the target agents. */
export function judgesOf(set: WrittenSet, context: RuleContext): Judges {
  if (!set.call) return byTargets(context);
  return set.call.platform ? BY_TOOL[set.call.platform] : NOBODY;
}

/** Outside a block, a text with a placeholder is a sketch that the model fills in. */
export function isSketch(set: WrittenSet, text: string): boolean {
  return !isBlock(set) && hasPlaceholder(text);
}

/** A limit known only from documents is no ground for an error in a question that does not name that agent's tool. */
function verified(ids: readonly PlatformId[]): Judges {
  return new Judges(ids.map((id) => PLATFORMS[id]).filter((agent) => agent.verified));
}

/** What a question must meet to work everywhere. */
export const ALL_AGENTS = verified(PLATFORM_IDS);

const NOBODY = new Judges([]);

const BY_TOOL = Object.fromEntries(PLATFORM_IDS.map((id) => [id, new Judges([PLATFORMS[id]])])) as Record<
  PlatformId,
  Judges
>;

const byTargets = perFile(({ targets }) => verified(PLATFORM_IDS.filter((id) => targets.includes(id))));
