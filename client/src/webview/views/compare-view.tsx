import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { MODES } from "../../../../server/src/platforms/platform";
import type { PlatformId } from "../../../../server/src/questions/model";
import type { Place } from "../../panel/messages";
import { comparedWays, CONVENTION, MODE_NAMES } from "../agents";
import { Damage, Subject } from "../parts/subject";
import { Switch } from "../parts/switch";
import { Card } from "../play/card";
import type { SettingsProps } from "../settings";

const CHOICES = [
  ...MODES.map((mode) => [mode, MODE_NAMES[mode]] as const),
  ["prescribed", "By convention", CONVENTION] as const,
];

interface Props extends SettingsProps, Place {
  entry: QuestionEntry;
  targets: readonly PlatformId[];
}

/** One question on all the target agents. */
export function CompareView({ entry, selected, question, targets, settings, change }: Props) {
  const ways = comparedWays(targets, entry.set, settings.compared);
  return (
    <>
      <div class="lead-in">
        <Subject entry={entry} />
        <Switch label="Mode" choices={CHOICES} value={settings.compared} onPick={(compared) => change({ compared })} />
      </div>
      <Damage entry={entry} />
      {ways.length === 0 && (
        <p>This file has no target agents. List some under “platforms” in .skill-questions.json.</p>
      )}
      <div class="cards compared" style={{ "--columns": settings.columns }}>
        {ways.map((way) => (
          <Card key={`${selected} ${way.id}`} set={entry.set} {...{ question, way }} />
        ))}
      </div>
    </>
  );
}
