import { useEffect, useRef } from "preact/hooks";
import { type Context, reducedMotion, windowSize } from "../board";
import { type Kind, painterOf } from "./weathers";

/** On a canvas of its own, so that the board is not drawn again. With reduced motion it is still. */
export function Weather({ kind }: { kind: Kind }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = windowSize.value;
  useEffect(() => {
    const paint = painterOf(kind, canvas.current?.getContext("2d") as Context, width, height);
    let request = 0;
    const frame = (now: number) => {
      paint(now / 1000);
      if (!reducedMotion.matches) request = requestAnimationFrame(frame);
    };
    const restart = () => {
      cancelAnimationFrame(request);
      frame(performance.now());
    };
    restart();
    reducedMotion.addEventListener("change", restart);
    return () => {
      cancelAnimationFrame(request);
      reducedMotion.removeEventListener("change", restart);
    };
  }, [kind, width, height]);
  return <canvas ref={canvas} class="weather" role="img" aria-label={`Weather: ${kind}`} />;
}
