import { useEffect, useRef } from "preact/hooks";
import { followKeyboard } from "./keyboard";
import { followPointers } from "./pointers";
import "./board.css";

export function Board() {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const stop = new AbortController();
    followPointers(canvas, stop.signal);
    followKeyboard(canvas, stop.signal);
    return () => stop.abort();
  }, []);
  return <canvas ref={element} class="board" tabIndex={0} />;
}
