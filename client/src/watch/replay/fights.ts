import type { Timeline, TimelineMark } from "../../connection";

export type Fight = {
  number: number;
  first: number;
  last: number;
  finished: boolean;
  marks: TimelineMark[];
};

/** Groups a timeline's marks by fight. One that never ended runs up to the next, or to the end. */
export function fightsOf({ marks, last }: Pick<Timeline, "marks" | "last">): Fight[] {
  const fights: Fight[] = [];
  for (const mark of marks) {
    const latest = fights.at(-1);
    if (mark.kind === "combat") {
      if (latest && !latest.finished) latest.last = mark.seq - 1;
      fights.push({
        number: fights.length + 1,
        first: mark.seq,
        last,
        finished: false,
        marks: [mark],
      });
    } else if (latest) {
      // A fight goes on after its end if the GM undoes that.
      latest.marks.push(mark);
      latest.finished = mark.kind === "combat_end";
      latest.last = latest.finished ? mark.seq : last;
    }
  }
  return fights;
}

/** The places to jump to in a fight, each named by its round and whose turn it is. */
export function stopsOf({ marks }: Fight): Map<number, string> {
  const stops = new Map<number, string>();
  let round = "";
  for (const { seq, kind, text } of marks) {
    const words = text.replace(/\.$/, "");
    if (kind === "round") round = words;
    stops.set(seq, kind === "turn" && round ? `${round}: ${words}` : words);
  }
  return stops;
}
