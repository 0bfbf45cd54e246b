import { useMemo, useRef, useState } from "preact/hooks";
import { payloadOf } from "../../../../server/src/answers/payload";
import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { PLATFORMS } from "../../../../server/src/platforms/index";
import { startWalk, walkReport } from "../../../../server/src/platforms/walk";
import { type AgentTab, CONVENTION, MODE_NAMES, titleOf, type Way, waysOf } from "../agents";
import { Copyable } from "../parts/copyable";
import { Fold } from "../parts/fold";
import { WALK } from "../play/moves";
import { SessionView } from "../play/session-view";
import { useGame } from "../play/use-game";
import type { SettingsProps } from "../settings";
import { WalkStep } from "./walk-step";

/** How many questions are listed on each side of the current one, and how many more a click adds. */
const PAGE = 30;

interface Props extends SettingsProps {
  entries: readonly QuestionEntry[];
  selected: number;
  tab: AgentTab;
}

/** Every question in order, on one agent, to be answered through to the payload. */
export function FileView({ entries, selected, tab, settings, change }: Props) {
  const ways = waysOf(tab);
  const way = ways.find(({ id }) => id === settings.walked);
  const picker = (
    <label>
      Mode
      <select
        title={CONVENTION}
        value={way?.id ?? ""}
        onChange={({ currentTarget }) => change({ walked: currentTarget.value })}
      >
        <option value="">By convention</option>
        {ways.map(({ id, mode, platform }) => (
          <option key={id} value={id}>
            {MODE_NAMES[mode]}
            {platform !== tab.platforms[0] && ` · ${PLATFORMS[platform].name}`}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <div class="lead-in">
        <p class="intro">Answer each question in turn, to see what the skill is handed.</p>
        {picker}
      </div>
      <WalkView key={way?.id ?? tab.name} {...{ entries, selected, tab, way }} />
    </>
  );
}

function WalkView({ entries, selected, tab, way }: Omit<Props, keyof SettingsProps> & { way?: Way }) {
  const platform = way?.platform ?? tab.platforms[0];
  const sets = useSameList(entries.map(({ set }) => set));
  const start = useMemo(() => startWalk(sets, platform, way?.mode), [sets]);
  const { area, state: walk, moves, make, restart } = useGame(WALK, start);
  const [reach, setReach] = useState(PAGE);
  const [first, end] = [Math.max(walk.at - reach, 0), walk.at + reach];
  const current = walk.sessions[walk.at];
  const skipped = new Set(moves.filter(({ move }) => move === "skip").map(({ from }) => from.at));
  const payload = () => <Copyable name="payload" text={payloadOf(walkReport(walk))} />;
  const more = (count: number, where: string) =>
    count > 0 && (
      <button class="quiet" onClick={() => setReach(reach + 4 * PAGE)}>
        Show more of the {count} {where}
      </button>
    );

  return (
    <div ref={area} class="walk">
      {more(first, "above")}
      <ol>
        {entries.slice(first, end).map((entry, offset) => (
          <WalkStep
            key={first + offset}
            index={first + offset}
            skipped={skipped.has(first + offset)}
            {...{ entry, walk, selected }}
          >
            {current && (
              <SessionView session={current} title={titleOf(tab, platform)} onMove={make}>
                {current.status === "dismissed" && (
                  <button class="secondary" onClick={() => make("retry")}>
                    Ask again
                  </button>
                )}
                <button class="secondary" onClick={() => make("skip")}>
                  Skip
                </button>
              </SessionView>
            )}
          </WalkStep>
        ))}
      </ol>
      {more(entries.length - end, "below")}
      {current ? (
        <Fold title="Payload so far">{payload}</Fold>
      ) : (
        <section class="payload" aria-label="Payload" tabIndex={-1} data-next>
          <h3>The payload that the skill goes on with</h3>
          {payload()}
        </section>
      )}
      {moves.length > 0 && (
        <button class="secondary" onClick={restart}>
          Start again
        </button>
      )}
    </div>
  );
}

/** The same array for as long as it has the same items. */
function useSameList<Item>(items: readonly Item[]): readonly Item[] {
  const kept = useRef(items);
  if (items.length !== kept.current.length || items.some((item, at) => item !== kept.current[at])) kept.current = items;
  return kept.current;
}
