const PUNCTUATION = `()[]{}<>,.;:!'"`;

/** What Codex keeps whole when it wraps: `https://a.b`, `www.a.com`, `a.com/b` or `localhost:3000/b`, but no path. */
export function looksLikeUrl(word: string): boolean {
  let [start, end] = [0, word.length];
  while (start < end && PUNCTUATION.includes(word.charAt(start))) start++;
  while (start < end && PUNCTUATION.includes(word.charAt(end - 1))) end--;
  const token = word.slice(start, end);
  if (/^[a-z][a-z\d+.-]*:\/\/./i.test(token)) return true;

  const [, host = "", port = 0, more] = /^([a-z\d.-]+)(?::(\d{1,5}))?(?:([/?#])|$)/i.exec(token) ?? [];
  if (!(more || /^www\./i.test(host)) || Number(port) > 65535) return false;
  const labels = host.toLowerCase().split(".");
  if (labels.length === 1) return labels[0] === "localhost";
  if (labels.length === 4 && labels.every((label) => /^\d+$/.test(label) && Number(label) < 256)) return true;
  return /^[a-z]{2,63}$/.test(labels.at(-1) ?? "") && labels.every((label) => /^(?!-).{1,63}(?<!-)$/.test(label));
}
