/** A deck as a GM writes it: "1-13 x4, 20" is four runs from 1 to 13, and one 20. */

const PART = /^(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?(?:\s*[x×*]\s*(\d{1,3}))?$/i;

export function readDeck(text: string): number[] | null {
  const cards: number[] = [];
  for (const part of text.split(",")) {
    const [, low, high = low, copies = "1"] = part.trim().match(PART) ?? [];
    const length = Number(high) - Number(low) + 1;
    if (!(length > 0)) return null;
    const run = Array.from({ length }, (_, index) => Number(low) + index);
    for (let copy = 0; copy < Number(copies); copy++) cards.push(...run);
  }
  return cards;
}

export function writeDeck(cards: readonly number[]): string {
  const runs: { low: number; high: number; copies: number }[] = [];
  for (const value of [...new Set(cards)].sort((a, b) => a - b)) {
    const copies = cards.filter((card) => card === value).length;
    const last = runs.at(-1);
    if (last?.high === value - 1 && last.copies === copies) last.high = value;
    else runs.push({ low: value, high: value, copies });
  }
  return runs
    .map(
      ({ low, high, copies }) =>
        `${low}${high > low ? `-${high}` : ""}${copies > 1 ? ` x${copies}` : ""}`,
    )
    .join(", ");
}
