/** The samples of the table's own noises. Each is a few knocks, a little different every time. */

/** When it strikes and how long it takes to die by two thirds are in seconds. `grit` is 0 to 1. */
type Knock = [at: number, loudness: number, hertz: number, decay: number, grit: number];

const about = (value: number) => value * (0.85 + Math.random() * 0.3);

const bounces = (delay: number): Knock[] =>
  [0, 0.11, 0.19, 0.25, 0.29].map((at, n) => [
    delay + about(at),
    0.3 * 0.72 ** n,
    about(2300),
    0.007,
    0.5,
  ]);

const RECIPES = {
  dice: (): Knock[] => [...bounces(0), ...bounces(0.04)],
  hit: (): Knock[] => [
    [0, 0.55, about(110), 0.06, 0.25],
    [0, 0.25, about(900), 0.02, 0.9],
  ],
  door: (): Knock[] => [
    [0, 0.15, about(1700), 0.008, 0.4],
    ...Array.from(
      { length: 16 },
      (_, n): Knock => [0.06 + n * 0.019 - n * n * 0.0003, 0.07, 520 + n * 14, 0.006, 0.1],
    ),
    [0.32, 0.5, about(85), 0.07, 0.35],
  ],
};
export type Noise = keyof typeof RECIPES;

export function samplesOf(noise: Noise, rate: number): Float32Array<ArrayBuffer> {
  const knocks = RECIPES[noise]();
  const seconds = Math.max(...knocks.map(([at, , , decay]) => at + decay * 7));
  const samples = new Float32Array(Math.ceil(seconds * rate));
  for (const [at, loudness, hertz, decay, grit] of knocks) {
    const [first, smoothing] = [Math.floor(at * rate), Math.min(1, (hertz * 12) / rate)];
    let hiss = 0;
    for (let n = 0; n < decay * 7 * rate - 1; n++) {
      hiss += (Math.random() * 2 - 1 - hiss) * smoothing;
      const wave = Math.sin((2 * Math.PI * hertz * n) / rate) * (1 - grit) + hiss * grit;
      samples[first + n] =
        (samples[first + n] ?? 0) + wave * loudness * Math.exp(-n / rate / decay);
    }
  }
  return samples;
}
