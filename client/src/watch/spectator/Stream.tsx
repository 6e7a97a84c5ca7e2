import { computed } from "@preact/signals";
import { Board, fitBoard, staged, windowSize } from "../../board";
import { afterLayout, useCovers } from "../../covers";
import { Staging } from "../../stage";
import { Commentary } from "../commentary/Commentary";
import { following, followTheAction } from "../follow";
import { Scoreboard } from "./Scoreboard";
import "./stream.css";

/** What each value of `?stream=` shows. */
export const STREAMS = {
  board: { label: "The board alone", board: true, overlay: false },
  overlay: { label: "Turn bar and rolls, on a transparent ground", board: false, overlay: true },
  full: { label: "The board with turn bar and rolls", board: true, overlay: true },
};
export type StreamName = keyof typeof STREAMS;

/** `camera=map` keeps all that is known in view; otherwise the camera follows the action. */
export function directStream(name: StreamName, camera: string | null): void {
  document.documentElement.dataset.stream = name;
  if (camera !== "map") {
    followTheAction();
    following.value = true;
    return;
  }
  computed(() => [staged.value, windowSize.value]).subscribe(() => afterLayout(fitBoard));
}

/** A page with nothing to press, for OBS or a television. */
export function Stream({ name }: { name: StreamName }) {
  const { board, overlay } = STREAMS[name];
  useCovers();
  return (
    <main class="stream">
      {board && <Board bare />}
      {board && <Staging />}
      {overlay && (
        <div class="stream-overlay">
          <Scoreboard />
          <Commentary />
        </div>
      )}
    </main>
  );
}
