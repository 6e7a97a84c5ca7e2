/** Reads a typed line as speech, a whisper or a roll. What it cannot be sure of, it refuses. */
import type { Speaker } from "../../connection";
import { listed } from "../../ui/words";

/** A name that a whisper may be addressed to, and the seats that it stands for. */
export type Addressee = { name: string; seats: number[] };
export type Talk =
  | { type: "chat"; text: string; to: number[]; emote?: boolean; speaker?: Speaker }
  | { type: "roll"; dice: string; secret: boolean; to: number[] };
export type Misread = { problem: string };

const WHISPER = ["w", "whisper"];
const ROLL = ["r", "roll"];
const SECRET_ROLL = ["gmroll", "gmr", "gr", "secret", "s"];
const EMOTE = ["me", "em", "emote"];
export const COMMAND_WORDS = [...WHISPER, "gm", ...EMOTE, ...ROLL, ...SECRET_ROLL];

const COMMAND = /^\/(\p{L}*)\s*(.*)$/su;
const QUOTED = /^["“„«[]([^"“”»\]]*)["“”»\]][,:]?\s*(.*)$/s;
const HOW_TO_SLASH = "To begin a message with a slash, type two.";

const folded = (name: string) =>
  name.normalize("NFKC").toLowerCase().replaceAll("’", "'").trim().split(/\s+/).join(" ");

/** The command that a line begins with, in lower case, and what follows it. */
function split(line: string): { word?: string; rest: string } {
  if (line.startsWith("//")) return { rest: line.slice(1) };
  const [, word, rest = line] = line.match(COMMAND) ?? [];
  return { word: word?.toLowerCase(), rest };
}

/** Each way to cut a text into a name and a message: at its quotes, or else after any word. */
function cuts(text: string): { name: string; rest: string }[] {
  const [, name, rest = ""] = text.match(QUOTED) ?? [];
  if (name !== undefined) return [{ name, rest }];
  return [...text.matchAll(/[,:]?(?:\s+|$)/g)].map(({ 0: gap, index }) => ({
    name: text.slice(0, index),
    rest: text.slice(index + gap.length),
  }));
}

/** Whom a text begins by naming, in full or else by first name, and the rest of it. */
function address(text: string, people: Addressee[]): { to: number[]; rest: string } | Misread {
  const ways = cuts(text);
  const matching = (nameOf: (person: Addressee) => string | undefined) =>
    ways.flatMap(({ name, rest }) =>
      people.filter((each) => nameOf(each) === folded(name)).map((each) => ({ ...each, rest })),
    );
  const inFull = matching(({ name }) => folded(name));
  const found = inFull.length ? inFull : matching(({ name }) => folded(name).split(" ")[0]);
  const last = found.at(-1);
  if (!last) {
    const names = listed([...new Set(people.map(({ name }) => name))]);
    const fault = ways[0]?.name ? `Nobody here is called “${ways[0].name}”.` : "Say who hears it.";
    return { problem: `${fault} You can whisper to ${names}.` };
  }
  if (found.every(({ seats }) => String(seats) === String(last.seats)))
    return { to: last.seats, rest: last.rest };
  const names = [...new Map(found.map(({ name }) => [folded(name), `“${name}”`])).values()];
  return {
    problem:
      names.length > 1
        ? `That could be for ${names.join(" or ")}. Put the whole name in quotes.`
        : `More than one here is called ${names[0]}. Choose who hears it from the list.`,
  };
}

/** The seats that a line is whispered to, which are `chosen` unless it names others. */
export function hearersOf(line: string, chosen: number[], people: Addressee[]) {
  const { word = "", rest } = split(line.trim());
  if (word === "gm") return address(`gm ${rest}`, people);
  return WHISPER.includes(word) ? address(rest, people) : { to: chosen, rest: line.trim() };
}

/** The command for a line typed at the table. `chosen` is empty for everybody. */
export function readLine(line: string, chosen: number[], people: Addressee[]): Talk | Misread {
  const heard = hearersOf(line, chosen, people);
  if ("problem" in heard) return heard;
  const { to } = heard;
  const { word, rest } = split(heard.rest);
  if (word === undefined)
    return rest
      ? { type: "chat", text: rest, to }
      : { problem: "Type the whisper after the name." };
  if (EMOTE.includes(word))
    return rest ? { type: "chat", text: rest, to, emote: true } : { problem: "Say what you do." };
  const dice = rest || "d20";
  if (ROLL.includes(word)) return { type: "roll", dice, secret: to.length > 0, to };
  if (SECRET_ROLL.includes(word)) return { type: "roll", dice, secret: true, to: [] };
  if (COMMAND_WORDS.includes(word)) return { problem: "A line can have only one whisper." };
  return {
    problem: `There is no command /${word}. Try /w, /me, /roll or /gmroll. ${HOW_TO_SLASH}`,
  };
}

/** The command for a spectator's line. */
export function readAside(line: string): Talk | Misread {
  const { word, rest } = split(line.trim());
  return word === undefined
    ? { type: "chat", text: rest, to: [] }
    : { problem: `Spectators cannot whisper, roll or use /${word}. ${HOW_TO_SLASH}` };
}
