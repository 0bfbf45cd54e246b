/** A mark counts only at the top of a file, front matter included. */
const TOP = /^\uFEFF?(?:---[ \t]*[\r\n][^]{0,8000}?[\r\n]---[ \t]*[\r\n])?(?:[^\r\n]{0,500}(?:\r\n?|\n|$)){0,10}/;

/** A comment, or a line that is about the file itself: a skill may well tell the agent not to edit something else. */
const GENERATED_MARKS = [
  /@generated\b/,
  /(?:<!--|\{\/\*|^#)[^>]{0,200}?(?:\bauto-?generated\b|\bgenerated (?:file|by|from)\b|\bautomatically generated\b)/im,
  /<!--[^>]{0,200}?\bdo not (?:edit|modify)\b/i,
  /\bthis (?:file|document|page) (?:is|was|has been) (?:auto-?|automatically )?generated\b/i,
  /\b(?:auto-?)?generated\b.{0,100}\bDO NOT EDIT\b|\bDO NOT EDIT\b.{0,100}\b(?:auto-?)?generated\b/i,
];

/** Whether a file says that a tool writes it, so that a fix belongs in its source. */
export function isGenerated(text: string): boolean {
  const top = TOP.exec(text)?.[0] ?? "";
  return GENERATED_MARKS.some((mark) => mark.test(top));
}
