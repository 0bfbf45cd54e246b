/** Cuts ever smaller stretches out of a text, for as long as it still fails. */
export function shrink(text, fails) {
  for (let size = text.length >> 1; size > 0; size = size > 8 ? size >> 1 : size - 1) {
    for (let at = 0; at < text.length;) {
      const shorter = text.slice(0, at) + text.slice(at + size);
      if (fails(shorter)) text = shorter;
      else at += size > 8 ? size >> 1 : 1;
    }
  }
  return text;
}
