import { useLayoutEffect, useMemo } from "preact/hooks";
import { flowOf } from "../../../../server/src/answers/flow";
import { identitiesOf } from "../../../../server/src/answers/kept-answers";
import type { FileQuestions, QuestionEntry } from "../../../../server/src/lsp/protocol";
import { MODES } from "../../../../server/src/platforms/platform";
import { preview } from "../../../../server/src/platforms/preview";
import type { QuestionSet } from "../../../../server/src/questions/model";
import { type AgentTab, comparedWays, MODE_NAMES, rankedWays, type Way } from "../agents";
import { useKept, useNextFocus } from "../kept";
import { Damage, SetHeading } from "../parts/source";
import { Fold, Switch } from "../parts/widgets";
import { isBegun, resumed, type Trial, withMove } from "../play/moves";
import { SessionView } from "../play/session-view";
import type { ViewProps } from "../settings";

type Props = ViewProps & { entry: QuestionEntry };

/** One question on one agent: what its user sees, and beneath that, each of its other modes. */
export function QuestionView({ file, selected, entry, question, tab }: Props & { tab: AgentTab }) {
  const { leading, beneath, folded } = rankedWays(tab, entry.set);
  const identity = useIdentity(file, selected);
  const card = (way: Way) => <TrialView key={way.id} set={entry.set} {...{ identity, question, way }} />;
  return (
    <>
      <SetHeading entry={entry} />
      <Damage entry={entry} />
      <div class="cards">{leading.map(card)}</div>
      <div class="other-modes">
        {beneath.map(card)}
        {folded.map((way) => (
          <Fold key={way.id} title={`${MODE_NAMES[way.mode]} mode · ${way.title}`}>
            {() => card(way)}
          </Fold>
        ))}
      </div>
    </>
  );
}

const MODE_CHOICES = MODES.map((mode) => [mode, MODE_NAMES[mode]] as const);

/** One question on all the target agents. */
export function CompareView({ file, selected, entry, question, settings, change }: Props) {
  // A saved setting may name a mode that is not on offer.
  const mode = MODES.includes(settings.compared) ? settings.compared : "dialog";
  const identity = useIdentity(file, selected);
  const ways = comparedWays(file.platforms, mode);
  return (
    <>
      <div class="lead-in">
        <SetHeading entry={entry} />
        <Switch label="Mode" choices={MODE_CHOICES} value={mode} onPick={(compared) => change({ compared })} />
      </div>
      <Damage entry={entry} />
      {ways.length === 0 && (
        <p>This file has no target agents. List some under “platforms” in .skill-questions.json.</p>
      )}
      <div class="cards compared" style={{ "--columns": settings.columns }}>
        {ways.map((way) => (
          <TrialView key={way.id} set={entry.set} {...{ identity, question, way }} />
        ))}
      </div>
    </>
  );
}

/** A set goes by its first question. One that has none takes no answer. */
function useIdentity(file: FileQuestions, selected: number): string {
  const identities = useMemo(() => [...identitiesOf(file, flowOf(file))], [file]);
  return identities.find(([{ place }]) => place.set === selected)?.[1] ?? "";
}

interface TrialViewProps {
  set: QuestionSet;
  /** What its answers are kept under, wherever it moves in the file. */
  identity: string;
  /** The question at the editor's cursor. */
  question: number;
  way: Way;
}

/** One set, asked in one way, for the author to answer. */
export function TrialView({ set, identity, question, way }: TrialViewProps) {
  const shown = useMemo(() => preview(set, way.platform, way.mode), [set, way.id]);
  const kept = useKept<Trial>(`${way.id} ${identity}`);
  const { area, moved } = useNextFocus();
  const trial = useMemo(() => resumed(kept.get(), shown, question), [kept.get(), shown, question]);
  useLayoutEffect(() => {
    if (kept.get() && kept.get()?.question !== question) kept.set(trial);
  }, [question]);

  function update(next: Trial | undefined) {
    moved();
    kept.set(next);
  }

  return (
    <div class="card" ref={area}>
      <SessionView
        session={trial.session}
        title={way.title}
        question={question}
        onMove={(move) => update(withMove(resumed(kept.get(), shown, question), move))}
      >
        {isBegun(trial) && (
          <button class="secondary" onClick={() => update(undefined)}>
            Start again
          </button>
        )}
      </SessionView>
    </div>
  );
}
