/** One sound on its way to the speakers: through a muffler, a fader and its volume. */
import { gainOf } from "./levels";
import { output } from "./output";
import { playerFor, type Standing } from "./players";
import type { Part } from "./timing";

const MUFFLED_HERTZ = 600;
const EASING_SECONDS = 0.15;
const SHORTEST_FADE = 0.005;
const RETRY_MS = 5000;

export interface Voice {
  part: Part;
  follow(part: Part): Standing;
  fadeOut(seconds: number): void;
}

export function newVoice(first: Part, changed: () => void): Voice {
  const context = output();
  const hertz = ({ muffled }: Part) => (muffled ? MUFFLED_HERTZ : context.sampleRate / 2);
  const gain = ({ volume, channel }: Part) => volume * gainOf(channel);
  const muffler = new BiquadFilterNode(context, { frequency: hertz(first) });
  const fader = new GainNode(context, { gain: 0 });
  const volume = new GainNode(context, { gain: gain(first) });
  muffler.connect(fader).connect(volume).connect(context.destination);
  let player = playerFor(first, muffler, changed);
  let [tried, begun] = [performance.now(), false];

  function fade(to: number, seconds: number): void {
    const [now, from] = [context.currentTime, fader.gain.value];
    fader.gain.cancelScheduledValues(now).setValueAtTime(from, now);
    fader.gain.linearRampToValueAtTime(to, now + Math.max(seconds, SHORTEST_FADE));
  }

  return {
    part: first,
    follow(part) {
      this.part = part;
      muffler.frequency.setTargetAtTime(hertz(part), context.currentTime, EASING_SECONDS);
      volume.gain.setTargetAtTime(gain(part), context.currentTime, EASING_SECONDS);
      const standing = player.follow(part);
      if (standing === "playing" && !begun) fade(1, first.fade);
      begun ||= standing === "playing";
      if (standing === "failed" && performance.now() > tried + RETRY_MS) {
        player.stop();
        [player, tried] = [playerFor(part, muffler, changed), performance.now()];
      }
      return standing;
    },
    fadeOut(seconds) {
      fade(0, seconds);
      setTimeout(
        () => {
          player.stop();
          volume.disconnect();
        },
        seconds * 1000 + 50,
      );
    },
  };
}
