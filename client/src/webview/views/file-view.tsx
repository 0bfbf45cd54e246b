import { useMemo, useState } from "preact/hooks";
import { payloadOf } from "../../../../server/src/answers/report";
import type { FileQuestions } from "../../../../server/src/lsp/protocol";
import { PLATFORMS } from "../../../../server/src/platforms/index";
import {
  judgeSentence,
  NO_PROGRESS,
  type Progress,
  record,
  retrySet,
  skipSet,
  type Walk,
  walkOf,
} from "../../../../server/src/platforms/walk";
import { count } from "../../../../server/src/questions/count";
import { type AgentTab, MODE_NAMES, walkedWay, type Way, waysOf } from "../agents";
import { useKept, useNextFocus } from "../kept";
import { Copyable, Fold, Gaps } from "../parts/widgets";
import { type Move, play } from "../play/moves";
import { SessionView } from "../play/session-view";
import type { ViewProps } from "../settings";
import { Judgement, WalkStep } from "./walk-step";

/** How many questions are listed on each side of the current one, and how many more a click adds. */
const PAGE = 30;

/** Every question in order, on one agent, to be answered through to the payload. */
export function FileView({ file, selected, tab, settings, change }: ViewProps & { tab: AgentTab }) {
  const ways = waysOf(tab);
  const way = walkedWay(tab, settings.walked);
  if (!way) return null;
  return (
    <>
      <div class="lead-in">
        <p class="intro">Answer each question in turn, to see what the skill is handed.</p>
        <label>
          Mode
          <select value={way.id} onChange={({ currentTarget }) => change({ walked: currentTarget.value })}>
            {ways.map(({ id, mode, platform }) => (
              <option key={id} value={id}>
                {MODE_NAMES[mode]}
                {platform !== tab.platforms[0] && ` · ${PLATFORMS[platform].name}`}
              </option>
            ))}
          </select>
        </label>
      </div>
      <WalkView key={way.id} {...{ file, selected, way }} />
    </>
  );
}

function WalkView({ file, selected, way }: { file: FileQuestions; selected: number; way: Way }) {
  const kept = useKept<Progress>(`walk ${way.id}`);
  const latest = () => walkOf(file, kept.get() ?? NO_PROGRESS, way.platform, way.mode);
  const walk = useMemo(latest, [file, kept.get()]);
  const { area, moved } = useNextFocus();
  const [reach, setReach] = useState(PAGE);
  const [first, end] = [Math.max(walk.at - reach, 0), walk.at + reach];
  const { session: current, sentence } = walk.stages[walk.at] ?? {};
  // An order to ask, with no written question, leaves a walk complete, but the agent will ask more than it did.
  const { unwritten = 0 } = file;
  const payload = () => <Copyable name="payload" text={payloadOf(walk.report)} />;
  const more = (hidden: number, where: string) =>
    hidden > 0 && (
      <button class="quiet" onClick={() => setReach(reach + 4 * PAGE)}>
        Show more of the {hidden} {where}
      </button>
    );

  function update(step: (walk: Walk) => Progress | undefined) {
    moved();
    kept.set(step(latest()));
  }

  function onMove(move: Move) {
    update((now) => {
      const session = now.stages[now.at]?.session;
      return session ? record(now, play(session, move)) : now.progress;
    });
  }

  return (
    <div ref={area} class="walk">
      {more(first, "above")}
      <ol>
        {file.entries.slice(first, end).map((entry, offset) => (
          <WalkStep key={first + offset} index={first + offset} {...{ entry, walk, way, selected }}>
            {sentence !== undefined && (
              <Judgement sentence={sentence} onVerdict={(holds) => update((now) => judgeSentence(now, holds))} />
            )}
            {current && (
              <SessionView session={current} title={way.title} onMove={onMove}>
                {current.status === "dismissed" && (
                  <button class="secondary" onClick={() => update(retrySet)}>
                    Ask again
                  </button>
                )}
                <button class="secondary" onClick={() => update(skipSet)}>
                  Skip
                </button>
              </SessionView>
            )}
          </WalkStep>
        ))}
      </ol>
      {more(file.entries.length - end, "below")}
      {walk.at < walk.stages.length ? (
        <Fold title="Payload so far">{payload}</Fold>
      ) : (
        <section class="payload" aria-label="Payload" tabIndex={-1} data-next>
          <h3>The payload that the skill goes on with</h3>
          <Incomplete {...{ file, walk, way }} />
          {unwritten > 0 && (
            <p class="intro">
              In {count(unwritten, "more place")} the agent is told to ask, but no written question was found.
            </p>
          )}
          {payload()}
        </section>
      )}
      {kept.get() && (
        <button class="secondary" onClick={() => update(() => undefined)}>
          Start again
        </button>
      )}
    </div>
  );
}

/** Why a walk that is over is not complete. */
function Incomplete({ file, walk, way }: { file: FileQuestions; walk: Walk; way: Way }) {
  const tally = (wanted: string) => walk.stages.filter(({ state }) => state === wanted).length;
  const [rejected, unreadable] = [tally("rejected"), tally("unreadable") + (file.unread ?? 0)];
  const gaps = [
    rejected > 0 && `${way.title} rejects ${count(rejected, "step")}`,
    unreadable > 0 && `${count(unreadable, "step")} cannot be read`,
    file.cutShort && "the file is past a limit, and was not read in full",
  ];
  return <Gaps lead="It is incomplete" gaps={gaps} />;
}
