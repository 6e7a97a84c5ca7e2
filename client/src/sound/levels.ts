/** The listener's own volumes, which this browser keeps. */
import { remembered } from "../ui/remembered";

export const LEVELS = {
  all: remembered("volume", "80"),
  music: remembered("volume of music", "80"),
  ambience: remembered("volume of ambience", "100"),
  effects: remembered("volume of effects", "100"),
  noises: remembered("volume of noises", "60"),
};
export type Channel = Exclude<keyof typeof LEVELS, "all">;

const share = (level: keyof typeof LEVELS) => Number(LEVELS[level].value) / 100 || 0;

/** Squared, since an ear takes half a slider for much more than half the loudness. */
export const gainOf = (channel: Channel) => (share("all") * share(channel)) ** 2;
