const STAMP = /^metadata:\n {2}skill-questions-digest: "([\da-f]+)"\n/m;

/** Adds a digest of the text to its front matter, by which any later release can tell that nobody has edited it. */
export function stamp(text: string): string {
  return text.replace("\n---\n", () => `\nmetadata:\n  skill-questions-digest: "${digest(text)}"\n---\n`);
}

export function isUnedited(guide: string): boolean {
  const text = asWritten(guide);
  return STAMP.exec(text)?.[1] === digest(text.replace(STAMP, ""));
}

/** Undoes what Git and editors do to a file by themselves. */
export function asWritten(guide: string): string {
  return `${guide.replace(/\r\n?/g, "\n").trim()}\n`;
}

/** 64-bit FNV-1a. Guides on disk carry it, so it must not change. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
