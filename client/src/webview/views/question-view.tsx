import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { type AgentTab, MODE_NAMES, rankedWays } from "../agents";
import { Fold } from "../parts/fold";
import { Damage, Subject } from "../parts/subject";
import { Card } from "../play/card";

interface Props {
  entry: QuestionEntry;
  identity: string;
  question: number;
  tab: AgentTab;
}

/** One question on one agent: what its user sees, and beneath that, each of its other modes. */
export function QuestionView({ entry, identity, question, tab }: Props) {
  const { leading, beneath, folded } = rankedWays(tab, entry.set);
  const asked = { set: entry.set, identity, question };
  return (
    <>
      <Subject entry={entry} />
      <Damage entry={entry} />
      <div class="cards">
        {leading.map((way) => (
          <Card key={way.id} way={way} {...asked} />
        ))}
      </div>
      <div class="other-modes">
        {beneath.map((way) => (
          <Card key={way.id} way={way} {...asked} />
        ))}
        {folded.map((way) => (
          <Fold key={way.id} title={`${MODE_NAMES[way.mode]} mode · ${way.title}`}>
            {() => <Card way={way} {...asked} />}
          </Fold>
        ))}
      </div>
    </>
  );
}
