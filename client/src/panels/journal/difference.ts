const isSecondHalf = (text: string, at: number) => /[\udc00-\udfff]/.test(text[at] ?? "");

/** The one replacement that makes `after` of `before`. Of several, the one that ends at the caret. */
export function difference(before: string, after: string, caret: number) {
  let tail = 0;
  const mostTail = Math.min(before.length, after.length - caret);
  while (tail < mostTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (isSecondHalf(after, after.length - tail)) tail--;
  let at = 0;
  const mostHead = Math.min(before.length, after.length) - tail;
  while (at < mostHead && before[at] === after[at]) at++;
  if (isSecondHalf(after, at)) at--;
  // An undo or a drop can leave the caret far from the change.
  while (at + tail < Math.min(before.length, after.length)) {
    if (before.at(-1 - tail) !== after.at(-1 - tail)) break;
    tail++;
  }
  if (isSecondHalf(after, after.length - tail)) tail--;
  return { at, removed: before.length - tail - at, added: after.slice(at, after.length - tail) };
}
