import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { MODES } from "../../../../server/src/platforms/platform";
import type { PlatformId } from "../../../../server/src/questions/model";
import { comparedWays, MODE_NAMES } from "../agents";
import { Damage, Subject } from "../parts/subject";
import { Switch } from "../parts/switch";
import { Card } from "../play/card";
import type { SettingsProps } from "../settings";

const CHOICES = MODES.map((mode) => [mode, MODE_NAMES[mode]] as const);

interface Props extends SettingsProps {
  entry: QuestionEntry;
  identity: string;
  question: number;
  targets: readonly PlatformId[];
}

/** One question on all the target agents. */
export function CompareView({ entry, identity, question, targets, settings, change }: Props) {
  // A saved setting may name a mode that is not on offer.
  const mode = MODES.includes(settings.compared) ? settings.compared : "dialog";
  const ways = comparedWays(targets, mode);
  return (
    <>
      <div class="lead-in">
        <Subject entry={entry} />
        <Switch label="Mode" choices={CHOICES} value={mode} onPick={(compared) => change({ compared })} />
      </div>
      <Damage entry={entry} />
      {ways.length === 0 && (
        <p>This file has no target agents. List some under “platforms” in .skill-questions.json.</p>
      )}
      <div class="cards compared" style={{ "--columns": settings.columns }}>
        {ways.map((way) => (
          <Card key={way.id} set={entry.set} {...{ identity, question, way }} />
        ))}
      </div>
    </>
  );
}
