import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import type { Place } from "../../panel/messages";
import { type AgentTab, MODE_NAMES, rankedWays } from "../agents";
import { Fold } from "../parts/fold";
import { Damage, Subject } from "../parts/subject";
import { Card } from "../play/card";

/** One question on one agent, in each of its modes. */
export function QuestionView({ entry, selected, question, tab }: Place & { entry: QuestionEntry; tab: AgentTab }) {
  const ways = rankedWays(tab, entry.set);
  return (
    <>
      <Subject entry={entry} />
      <Damage entry={entry} />
      <div class="cards">
        {ways.map((way) => way.open && <Card key={`${selected} ${way.id}`} set={entry.set} {...{ question, way }} />)}
      </div>
      <div class="other-modes">
        {ways.map(
          (way) =>
            !way.open && (
              <Fold key={way.id} title={`${MODE_NAMES[way.mode]} mode · ${way.title}`}>
                {() => <Card key={selected} set={entry.set} {...{ question, way }} />}
              </Fold>
            ),
        )}
      </div>
    </>
  );
}
