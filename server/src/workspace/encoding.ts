import { FileError } from "./files";

export type Encoding = "utf-8" | "damaged utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text, and how to write it back byte for byte. */
export interface Decoded {
  /** Without the byte-order mark, as an editor shows it. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly marked: boolean;
}

/** Whatever is neither UTF-8 nor UTF-16 is read as Windows-1252, in which every byte survives a round trip. */
export function decode(bytes: Uint8Array): Decoded {
  if (begins(bytes, 0xff, 0xfe, 0, 0) || begins(bytes, 0, 0, 0xfe, 0xff)) {
    throw new FileError("it is UTF-32, which agents cannot read; save it as UTF-8");
  }
  const wide = wideEncodingOf(bytes);
  if (wide) return decodeWide(bytes, wide);
  try {
    return { text: UTF8.decode(bytes), encoding: "utf-8", marked: begins(bytes, ...UTF8_MARK) };
  } catch {
    const marked = begins(bytes, ...UTF8_MARK);
    const text = new TextDecoder().decode(bytes);
    if (isMostlySound(text)) return { text, encoding: "damaged utf-8", marked };
    const units = Uint16Array.from(bytes.subarray(marked ? 3 : 0), fromWindows);
    return { text: new TextDecoder("utf-16le").decode(units), encoding: "windows-1252", marked };
  }
}

/** Whether each ASCII character is the one byte that it is in ASCII. */
export function keepsAscii(bytes: Uint8Array): boolean {
  return bytes[0] !== 0 && wideEncodingOf(bytes) === undefined;
}

export function encode({ text, encoding, marked }: Decoded): Uint8Array {
  if (encoding === "damaged utf-8")
    throw new FileError("it has bytes that are not UTF-8, which would be lost; mend them first");
  if (encoding === "windows-1252") return Uint8Array.from([...(marked ? UTF8_MARK : []), ...[...text].map(toWindows)]);
  const whole = marked ? `\uFEFF${text}` : text;
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let at = 0; at < whole.length; at++) view.setUint16(at * 2, whole.charCodeAt(at), encoding === "utf-16le");
  return new Uint8Array(view.buffer);
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const UTF8_MARK = [0xef, 0xbb, 0xbf];

/** Bytes 0x80 to 0x9F. Some Node releases decode them as Latin-1, and none can encode them. */
const WINDOWS_BLOCK = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

/** Text in another encoding seldom makes a UTF-8 sequence by chance, so this is UTF-8 with a cut or pasted byte. */
function isMostlySound(text: string): boolean {
  let lead = 0;
  for (const character of text) if (character > "\x7f") lead += character === "\uFFFD" ? -1 : 1;
  return lead > 0;
}

function fromWindows(byte: number): number {
  return byte >= 0x80 && byte < 0xa0 ? WINDOWS_BLOCK.charCodeAt(byte - 0x80) : byte;
}

function toWindows(character: string): number {
  const code = character.charCodeAt(0);
  if (code < 0x80 || (code >= 0xa0 && code <= 0xff)) return code;
  const place = WINDOWS_BLOCK.indexOf(character);
  if (place < 0) throw new FileError(`its code page has no "${character}"; save it as UTF-8 first`);
  return 0x80 + place;
}

function begins(bytes: Uint8Array, ...start: number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

/** Every question holds one of these, however little else of its file is ASCII. */
const WORDS = ["<!--", "Question", "QUESTIONS", "_user"];
const NARROW_WORD = new RegExp(WORDS.join("|"));
const WIDE_WORD = new RegExp(WORDS.map((word) => [...word].join("\0")).join("|"));

/** Without a mark, UTF-16 shows in the zero halves of its ASCII characters. */
function wideEncodingOf(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (begins(bytes, 0xff, 0xfe)) return "utf-16le";
  if (begins(bytes, 0xfe, 0xff)) return "utf-16be";
  if (!bytes.includes(0)) return undefined;
  const characters = new TextDecoder("latin1").decode(bytes);
  const word = NARROW_WORD.test(characters) || startsNarrow(bytes) ? -1 : characters.search(WIDE_WORD);
  if (word >= 0) return word % 2 === 0 ? "utf-16le" : "utf-16be";
  const sample = bytes.subarray(0, 512);
  const zeros = (half: number) => sample.filter((byte, index) => byte === 0 && index % 2 === half).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(odd - even) < sample.length / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** In UTF-16 the first line end has a zero half. Lines of UTF-8 before any zero mean that the rest was appended. */
function startsNarrow(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  return start.length > 16 && start.includes("\n") && !start.includes("\uFFFD");
}

function decodeWide(bytes: Uint8Array, encoding: "utf-16le" | "utf-16be"): Decoded {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return { text, encoding, marked: begins(bytes, 0xff, 0xfe) || begins(bytes, 0xfe, 0xff) };
  } catch {
    throw new FileError("it starts as UTF-16 but is cut short or damaged; save it as UTF-8");
  }
}
