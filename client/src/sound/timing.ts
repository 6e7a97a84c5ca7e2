/** What should be heard at one moment of the server's clock. */
import type { LoopView, Playing, SoundView } from "../connection";
import type { Channel } from "./levels";

/** An effect that arrives no later than this is played from its start, so that its bang is not cut. */
const LATE_SECONDS = 2;
const MOST_NEARBY = 6;
export const SCENE_FADE = 1.5;

export interface Part {
  /** The same for as long as one voice should go on playing it. */
  key: string;
  sound: string;
  channel: Channel;
  seconds: number;
  /** How far into the sound it is. */
  offset: number;
  loop: boolean;
  /** It is kept in step with the clock once it has begun. */
  steady: boolean;
  volume: number;
  muffled: boolean;
  fade: number;
}

export const lengthOf = ({ tracks }: Playing) =>
  tracks.reduce((total, { seconds }) => total + seconds, 0);

/** The track that is due, how far into it, and its start among the tracks. Null once all is over. */
export function trackAt(playing: Playing, now: number) {
  const elapsed = playing.paused_at ?? Math.max(0, now - playing.started);
  const position = playing.loop ? elapsed % lengthOf(playing) : elapsed;
  let start = 0;
  for (const [index, track] of playing.tracks.entries()) {
    if (position < start + track.seconds)
      return { ...track, index, start, offset: position - start };
    start += track.seconds;
  }
  return null;
}

/** As when the spectators' delay has just been lengthened. */
const isAhead = ({ started }: Playing, now: number) => now < started - LATE_SECONDS;

function musicAt(music: Playing, now: number): Part[] {
  const track = trackAt(music, now);
  if (!track || music.paused_at !== null || isAhead(music, now)) return [];
  const { sound, seconds, offset, index } = track;
  const [key, loop] = [`music ${index} ${sound}`, music.loop && music.tracks.length === 1];
  const fade = offset < Math.max(music.fade, 1) ? music.fade : 0.5;
  const rest = { channel: "music", steady: true, volume: music.volume, muffled: false } as const;
  return [{ key, sound, seconds, offset, loop, fade, ...rest }];
}

function effectAt(sound: string, effect: Playing, now: number): Part[] {
  const { loop, volume, fade, started } = effect;
  const [seconds, age] = [lengthOf(effect), Math.max(0, now - started)];
  if (isAhead(effect, now)) return [];
  if (!loop && age > seconds + LATE_SECONDS) return [];
  const offset = loop ? age % seconds : age < LATE_SECONDS ? 0 : age;
  const rest = { channel: "effects", steady: loop, muffled: false } as const;
  return [
    { key: `effect ${sound} ${started}`, sound, seconds, offset, loop, volume, fade, ...rest },
  ];
}

const loopAt = (kind: string, loop: LoopView, now: number): Part => ({
  ...loop,
  key: `${kind} ${loop.sound}`,
  channel: "ambience",
  offset: now % loop.seconds,
  loop: true,
  steady: true,
  fade: SCENE_FADE,
});

export function partsAt({ music, effects, ambience, nearby }: SoundView, now: number): Part[] {
  const loudest = Object.values(nearby).sort((a, b) => b.volume - a.volume);
  return [
    ...(music ? musicAt(music, now) : []),
    ...Object.entries(effects).flatMap(([sound, effect]) => effectAt(sound, effect, now)),
    ...(ambience ? [loopAt("ambience", ambience, now)] : []),
    ...loudest.slice(0, MOST_NEARBY).map((loop) => loopAt("nearby", loop, now)),
  ];
}

/** In seconds, how far a player at `position` is from where it should be, round a loop if shorter. */
export function drift({ offset, loop, seconds }: Part, position: number): number {
  const apart = Math.abs(position - offset);
  return loop ? Math.min(apart, Math.abs(seconds - apart)) : apart;
}
