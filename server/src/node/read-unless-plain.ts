import { mayHoldQuestions } from "../read/may-hold-questions";
import { type Decoded, decode, keepsAscii } from "../workspace/encoding";
import { borrow } from "./disk";

/** A suppression, or a comment whose first word cannot be told without decoding. */
const NOTABLE_COMMENT = /<!--[-\s>]*(?:skill-questions-|[\x80-\xff])/;

/**
 * A file's text, unless its bytes already show that there is nothing in it to check. Most files are like that, and
 * decoding them would cost more than reading them. Throws a `FileError`.
 */
export function readUnlessPlain(path: string): Decoded | undefined {
  const bytes = borrow(path);
  if (keepsAscii(bytes)) {
    const ascii = bytes.toString("latin1");
    if (!mayHoldQuestions(ascii) && !(ascii.includes("<!--") && NOTABLE_COMMENT.test(ascii))) return undefined;
  }
  return decode(bytes);
}
