import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { type AgentTab, MODE_NAMES, rankedWays } from "../agents";
import { Fold } from "../parts/fold";
import { Subject } from "../parts/subject";
import { Card } from "../play/card";

/** One question on one agent, in each of its modes. */
export function QuestionView({ entry, selected, tab }: { entry: QuestionEntry; selected: number; tab: AgentTab }) {
  const ways = rankedWays(tab, entry.set);
  return (
    <>
      <Subject entry={entry} />
      <div class="cards">
        {ways.map((way) => way.open && <Card key={`${selected} ${way.id}`} set={entry.set} way={way} />)}
      </div>
      <div class="other-modes">
        {ways.map(
          (way) =>
            !way.open && (
              <Fold key={way.id} title={`${MODE_NAMES[way.mode]} mode · ${way.title}`}>
                {() => <Card key={selected} set={entry.set} way={way} />}
              </Fold>
            ),
        )}
      </div>
    </>
  );
}
