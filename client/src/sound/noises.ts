/** The quiet sounds of hits, doors and dice, each as the board shows it. */
import type { EventView } from "../connection";
import { gainOf } from "./levels";
import { output } from "./output";
import { type Noise, samplesOf } from "./synthesis";

/** A blast that hurts ten creatures is one thud, not ten at once. */
const LEAST_APART_SECONDS = 0.12;

const last = new Map<Noise, number>();

export function playNoise(noise: Noise): void {
  const [context, gain] = [output(), gainOf("noises")];
  const now = context.currentTime;
  if (!gain || now < (last.get(noise) ?? -1) + LEAST_APART_SECONDS) return;
  last.set(noise, now);
  const samples = samplesOf(noise, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

export function makeNoise({ type, amount, roll }: EventView): void {
  if (type === "door") playNoise("door");
  else if (type === "damage" && amount !== 0) playNoise("hit");
  else if (roll?.dice.length) playNoise("dice");
}
