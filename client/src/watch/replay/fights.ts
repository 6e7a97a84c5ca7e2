import type { Timeline, TimelineMark } from "../../connection";

export type Fight = {
  number: number;
  /** For the GM: where it is fought. */
  scene?: string | null;
  first: number;
  last: number;
  finished: boolean;
  marks: TimelineMark[];
};

/** Groups a timeline's marks by fight. One that never ended runs until another is played. */
export function fightsOf({ marks, last }: Pick<Timeline, "marks" | "last">): Fight[] {
  const fights = new Map<number, Fight>();
  let latest: Fight | undefined;
  for (const mark of marks) {
    const { fight: number, scene, seq, kind } = mark;
    const begun = { number, scene, first: seq, last, finished: false, marks: [] };
    const fight: Fight = fights.get(number) ?? begun;
    fights.set(number, fight);
    if (latest && latest !== fight && !latest.finished) latest.last = seq - 1;
    fight.marks.push(mark);
    fight.finished = kind === "combat_end";
    fight.last = fight.finished ? seq : last;
    latest = fight;
  }
  return [...fights.values()];
}

/** Of the fights that span a moment, the one that was played last before it. */
export function fightAt(fights: Fight[], seq: number): Fight | undefined {
  const played = ({ marks }: Fight) => marks.findLast((mark) => mark.seq <= seq)?.seq ?? 0;
  const around = fights.filter(({ first, last }) => first <= seq && seq <= last);
  return around.sort((a, b) => played(a) - played(b)).at(-1);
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
