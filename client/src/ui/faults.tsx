/** Which box of a form holds the value that the server refused. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** Why a form was refused, with the path of the value at fault if there is one. */
export type Reason = string | { place: string; message: string };

export const FaultyPlace = createContext("");
const Outer = createContext("");

const joined = (outer: string, inner: string) =>
  outer && /^\w/.test(inner) ? `${outer}.${inner}` : outer + inner;

/** The places of the boxes inside it start from `place`. */
export function Within({ place, children }: { place: string; children: ComponentChildren }) {
  return <Outer.Provider value={joined(useContext(Outer), place)}>{children}</Outer.Provider>;
}

/** Whether the fault is at `place`, is in one of its items, or is with the list that holds it. */
export function useIsFaulty(place?: string): boolean {
  const [faulty, outer] = [useContext(FaultyPlace), useContext(Outer)];
  if (!faulty || place === undefined) return false;
  const own = joined(outer, place);
  return faulty === own || faulty.startsWith(`${own}[`) || faulty === own.replace(/\[\d+]$/, "");
}
