import { readOpener } from "./blocks/opener";
import { mayHoldForms } from "./forms/tools";

/** A cheap look for a block's opener, a near miss of one, or a question tool's name. False is sure; true is not. */
export function mayHoldQuestions(text: string): boolean {
  for (let at = text.indexOf("<!--"); at >= 0; at = text.indexOf("<!--", at + 4)) {
    if (readOpener(text, at)) return true;
  }
  return mayHoldForms(text);
}
