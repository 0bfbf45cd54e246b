import { PLATFORMS } from "../../platforms";
import type { Platform } from "../../platforms/platform";
import type { Limits } from "../../platforms/schema";
import { cached } from "../../questions/collections";
import { type Form, isBlock, PLATFORM_IDS, type PlatformId } from "../../questions/model";
import type { WrittenSet } from "../../questions/written";
import { hasPlaceholder } from "../../read/forms/placeholders";
import { perFile, type RuleContext } from "../rule";

export const EVERY_FORM: readonly Form[] = ["query", "gather", "call", "widget", "list", "menu"];

export const FORMS_WITH_OPTIONS = EVERY_FORM.filter((form) => form !== "gather");

export const FORMS_FOR_A_TOOL: readonly Form[] = ["call", "list", "menu"];

type Measure = { [name in keyof Limits]-?: Limits[name] extends number | undefined ? name : never }[keyof Limits];

/** The tightest value of a limit, and the agents that set it. */
export interface Bound {
  readonly value: number;
  readonly agents: readonly Platform[];
}

/** The agents whose limits a set must meet. */
class Judges {
  private readonly bounds = new Map<Measure, Bound | undefined>();

  constructor(readonly agents: readonly Platform[]) {}

  where(test: (limits: Limits) => unknown): Platform[] {
    return this.agents.filter(({ tool }) => tool && test(tool.limits));
  }

  bound(name: Measure): Bound | undefined {
    return cached(this.bounds, name, () => {
      const values = this.agents.flatMap(({ tool }) => tool?.limits[name] ?? []);
      const value = name === "minOptions" ? Math.max(...values) : Math.min(...values);
      const agents = this.where((limits) => limits[name] === value);
      return agents.length > 0 ? { value, agents } : undefined;
    });
  }
}

/** A question that names a tool is judged by that tool, and any other by the target agents. */
export function judgesOf(set: WrittenSet, context: RuleContext): Judges {
  if (!set.call) return byTargets(context);
  return (set.call.platform && BY_TOOL.get(set.call.platform)) ?? NO_JUDGES;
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

const NO_JUDGES = new Judges([]);

const BY_TOOL = new Map(PLATFORM_IDS.map((id) => [id, new Judges([PLATFORMS[id]])]));

const byTargets = perFile(({ targets }) => verified(PLATFORM_IDS.filter((id) => targets.includes(id))));
