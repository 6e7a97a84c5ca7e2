import { expect, test } from "vitest";
import type { Playing, SoundView } from "../connection";
import { drift, type Part, partsAt } from "./timing";

const playing = (lengths: number[], more: Partial<Playing> = {}) =>
  ({
    tracks: lengths.map((seconds, index) => ({ sound: `s${index}`, seconds })),
    ...{ started: 1000, loop: false, volume: 1, fade: 0, paused_at: null, ...more },
  }) as Playing;

function heard(view: Partial<SoundView>, now: number) {
  const silence = { music: null, effects: {}, fade_out: 0, ambience: null, nearby: {} };
  return partsAt({ ...silence, ...view }, now).map(({ sound, offset }) => [sound, offset]);
}

test("a late joiner is in the right track of a playlist, at the right moment", () => {
  expect(heard({ music: playing([100, 50]) }, 1120)).toEqual([["s1", 20]]);
  expect(heard({ music: playing([100, 50]) }, 1160)).toEqual([]);
  expect(heard({ music: playing([100, 50], { loop: true }) }, 1160)).toEqual([["s0", 10]]);
  expect(heard({ music: playing([100]) }, 900)).toEqual([]);
  expect(heard({ music: playing([100], { paused_at: 5 }) }, 1010)).toEqual([]);
});

test("an effect that comes a little late is whole, and one long over is not played", () => {
  expect(heard({ effects: { s0: playing([0.2]) } }, 1001)).toEqual([["s0", 0]]);
  expect(heard({ effects: { s0: playing([20]) } }, 1010)).toEqual([["s0", 10]]);
  expect(heard({ effects: { s0: playing([20]) } }, 1030)).toEqual([]);
});

test("ambience follows the clock, and drift is measured round its loop", () => {
  const ambience = { sound: "rain", seconds: 60, volume: 1, muffled: false };
  expect(heard({ ambience }, 6015)).toEqual([["rain", 15]]);
  expect(drift({ offset: 0.25, loop: true, seconds: 60 } as Part, 59.75)).toEqual(0.5);
});
