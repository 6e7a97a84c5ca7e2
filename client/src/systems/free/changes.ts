/** What is typed for a bar: `12` sets it, `-7` and `+3` change it. Null if it is none of these. */
export function barChange(typed: string): { to: number } | { by: number } | null {
  const [, sign, digits] = typed.replace(/\s/g, "").match(/^([-+−–]?)(\d{1,5})$/) ?? [];
  if (!digits) return null;
  return sign ? { by: Number(digits) * (sign === "+" ? 1 : -1) } : { to: Number(digits) };
}
