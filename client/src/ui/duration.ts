import { counted } from "./words";

export function duration(seconds: number): string {
  return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
}
