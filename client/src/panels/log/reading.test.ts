import { expect, test } from "vitest";
import { readAside, readLine } from "./reading";

const people = [
  { name: "GM", seats: [1, 9] },
  { name: "Old Tom", seats: [2] },
  { name: "Ann", seats: [3] },
  { name: "Ann Marie", seats: [4] },
  { name: "Žofie", seats: [5] },
  { name: "Bo", seats: [6] },
  { name: "bo", seats: [7] },
  { name: "Old Nan", seats: [8] },
  { name: "Pia O’Hare", seats: [10] },
];

test.each([
  ["hello / there", [], "hello / there"],
  ["//w is the command", [], "/w is the command"],
  ["/w gm I take the ruby", [1, 9], "I take the ruby"],
  ["  /WHISPER  Gm: psst", [1, 9], "psst"],
  ["/gm psst", [1, 9], "psst"],
  ["/w old  tom run, now", [2], "run, now"],
  ['/w "Ann Marie" run', [4], "run"],
  ["/w “Ann” Marie lies", [3], "Marie lies"],
  ["/w [Old Tom] run", [2], "run"],
  ["/w Ann, Marie lies", [3], "Marie lies"],
  ["/w ŽOFIE ahoj", [5], "ahoj"],
  ["/w pia run", [10], "run"],
  ["/w pia o'hare run", [10], "run"],
])("%s is said", (line, to, text) => {
  expect(readLine(line, [], people)).toEqual({ type: "chat", text, to });
});

test.each([
  ["/r", [], "d20", false, []],
  ["/Roll 2d6 + 3", [], "2d6 + 3", false, []],
  ["/r2d6", [2], "2d6", true, [2]],
  ["/gmroll d8", [], "d8", true, []],
  ["/s d8", [2], "d8", true, []],
  ["/w Old Tom /roll d8", [3], "d8", true, [2]],
])("%s is rolled, with %j chosen", (line, chosen, dice, secret, to) => {
  expect(readLine(line, chosen, people)).toEqual({ type: "roll", dice, secret, to });
});

test.each([
  ["/wisper gm psst", "There is no command /wisper."],
  ["/ w gm psst", "There is no command /."],
  ["/w gm /rol d20", "There is no command /rol."],
  ["/w", "Say who hears it."],
  ["/w gm", "Type the whisper after the name."],
  ["/w Annie psst", "Nobody here is called “Annie”."],
  ["/w Ann Marie lies", "“Ann” or “Ann Marie”"],
  ["/w old run", "“Old Tom” or “Old Nan”"],
  ["/w bo run", "Choose who hears it from the list."],
  ["/w gm /w Ann psst", "only one whisper"],
])("%s is refused", (line, words) => {
  expect(readLine(line, [], people)).toEqual({ problem: expect.stringContaining(words) });
});

test("a spectator's command is not said aloud", () => {
  expect(readAside("/w gm psst")).toHaveProperty("problem");
  expect(readAside("Go left")).toEqual({ type: "chat", text: "Go left", to: [] });
});
