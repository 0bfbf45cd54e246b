import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import type { EncodingFlaw } from "../platforms/loading";
import { FileError } from "./files";

export interface Decoded {
  /** Without the byte-order mark, as an editor shows it. */
  readonly text: string;
  /** What its byte-order mark names. */
  readonly mark?: "utf-8" | "utf-16le" | "utf-16be";
  /** Some bytes were no character, and are read as U+FFFD. */
  readonly isLossy?: boolean;
  /** It is full of NULs, as UTF-16 is when it has no mark. */
  readonly hasNuls?: boolean;
}

/** UTF-8, as the agents read it, unless a byte-order mark says otherwise. */
export function decode(bytes: Uint8Array): Decoded {
  const text = legacyHookDecode(bytes);
  const hasNuls = bytes.includes(0) && /(?:\0[^]?){8}/.test(text);
  const file = { text, mark: getBOMEncoding(bytes) ?? undefined, hasNuls };
  // A file may hold U+FFFD itself.
  const again = text.includes("\uFFFD") ? encode(file) : undefined;
  return again && (again.length !== bytes.length || again.some((byte, index) => byte !== bytes[index]))
    ? { ...file, isLossy: true }
    : file;
}

/** Throws a `FileError` where the bytes that were read would not come back. */
export function encode({ text, mark, isLossy }: Decoded): Uint8Array {
  if (isLossy)
    throw new FileError("it is not UTF-8, so writing it would change its other bytes; save it as UTF-8 first");
  const whole = mark ? `\uFEFF${text}` : text;
  if (mark === undefined || mark === "utf-8") return new TextEncoder().encode(whole);
  return mark === "utf-16le" ? utf16fromString(whole, "uint8-le") : utf16fromString(whole, "uint8-be");
}

export function flawOf({ mark, isLossy, hasNuls }: Decoded): EncodingFlaw | undefined {
  if (hasNuls || mark?.startsWith("utf-16")) return "utf-16";
  return isLossy ? "other-encoding" : mark && "byte-order-mark";
}
