import type { Json } from "../../questions/model";
import { singleSpaced } from "../../questions/printable";
import { objectsAt, textAt } from "../json";
import { safe } from "../screen/text";

/** A question of a call, with its texts as the dialog shows them. */
export interface ShownQuestion {
  /** As the model wrote it, which is how the result names it. */
  readonly written: string;
  readonly lines: readonly string[];
  readonly header: string;
  readonly multi: boolean;
  readonly options: readonly ShownOption[];
}

export interface ShownOption {
  readonly written: string;
  /** The result gives this, not what was written. */
  readonly label: string;
  readonly description: string;
}

export function questionsOf(input: Json): ShownQuestion[] {
  return objectsAt(input, "questions").map((question) => {
    const written = textAt(question, "question");
    const header = textAt(question, "header");
    const options = objectsAt(question, "options");
    const labels = shownLabels(options.map((option) => textAt(option, "label")));
    return {
      written,
      lines: written ? written.split("\n").map(speltOut) : [],
      header: shownHeader(header),
      multi: question.multiSelect === true,
      options: options.map((option, index) => ({
        written: textAt(option, "label"),
        label: labels[index] ?? "",
        description: speltOut(textAt(option, "description")),
      })),
    };
  });
}

/** A header is quoted where its spaces would not show, or where it would look cut or quoted. */
function shownHeader(written: string): string {
  const plain = written === singleSpaced(written) && !/^"|…$/.test(written);
  return safe(plain ? written : JSON.stringify(written)).replace(/\p{Default_Ignorable_Code_Point}/gu, "\uFFFD");
}

/** Labels that would look alike are quoted, so that the user can tell them apart. */
function shownLabels(written: readonly string[]): string[] {
  const looks = written.map((label) => singleSpaced(speltOut(label)));
  const alike = (texts: readonly string[], text: string) =>
    texts.filter((each) => each.normalize() === text.normalize()).length > 1;
  return written.map((label, index) => {
    const look = looks[index] ?? "";
    if (!alike(looks, look)) return look;
    return alike(written, label) ? quotedLabel(label).replace(/[^ -~]/g, unicodeEscape) : quotedLabel(label);
  });
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function quotedLabel(text: string): string {
  return speltOut(JSON.stringify(text));
}

/** An emoji keeps its joiners and selectors. Any other invisible character is spelt out. */
const EMOJI_OR_INVISIBLE =
  /[#*\d]\uFE0F\u20E3|\p{Extended_Pictographic}[\uFE0E\uFE0F\p{Emoji_Modifier}]?(?:\u200D\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)*|(\p{Default_Ignorable_Code_Point})/gu;

function speltOut(text: string): string {
  const spelt = text.replace(EMOJI_OR_INVISIBLE, (found, invisible?: string) =>
    invisible ? `<U+${invisible.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>` : found,
  );
  return safe(spelt.replaceAll("\t", " "));
}
