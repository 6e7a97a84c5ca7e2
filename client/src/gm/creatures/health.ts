import { clamp } from "../../board/geometry";

/** Reads "12" as a new total, "-7" as damage and "+3" as healing. Null if it is none of them. */
export function healthAfter(typed: string, now: number, most: number): number | null {
  const [, sign, digits] = typed.match(/^\s*([-−+]?)\s*(\d+)\s*$/) ?? [];
  if (!digits) return null;
  const amount = Number(digits);
  return clamp(sign === "+" ? now + amount : sign ? now - amount : amount, 0, most);
}
