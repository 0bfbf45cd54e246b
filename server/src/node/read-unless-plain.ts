import { mayHoldForms } from "../read/forms/hint";
import { type Decoded, decode, keepsAscii } from "../workspace/encoding";
import { borrow } from "./disk";

/**
 * A file's text, unless its bytes already show that it has no comment and names no tool. Most files are like that,
 * and decoding them would cost more than reading them. Throws a `FileError`.
 */
export function readUnlessPlain(path: string): Decoded | undefined {
  const bytes = borrow(path);
  if (keepsAscii(bytes)) {
    const ascii = bytes.toString("latin1");
    if (!ascii.includes("<!--") && !mayHoldForms(ascii)) return undefined;
  }
  return decode(bytes);
}
