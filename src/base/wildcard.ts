/** Whether `text` is `pattern`, where `*` stands for any characters. Linear, however many stars there are. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (!pattern.includes("*")) return text === pattern;
  const [first, ...rest] = pattern.split("*");
  const last = rest.pop() as string;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
