export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Never rounds a risk to a certainty, either way. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** Options for a list, labelled by their own names. */
export function choices<T extends string>(...values: T[]): [T, string][] {
  return values.map((value) => [value, capital(value)]);
}
