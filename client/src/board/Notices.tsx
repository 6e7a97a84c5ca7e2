import { LoaderCircle, WifiOff } from "lucide-preact";
import { onFrame, overdue, status, trouble } from "../connection";
import { toast } from "../ui/toast";
import { pictureAwaited } from "./ground/scenery";

onFrame("error", ({ message }) => status.value === "online" && toast(message, { kind: "danger" }));

const NAMES: Record<string, string> = {
  move: "move",
  gm_place: "move",
  attack: "attack",
  answer: "answer",
  end_turn: "end of turn",
  chat: "message",
  roll: "roll",
  undo: "undo",
  redo: "redo",
};

/** The commands that are overdue, as in "your move and your message". */
function awaited(): string {
  const names = overdue.value.flatMap((frame) => {
    if (frame.type !== "command") return [];
    const { command } = frame;
    return `your ${NAMES[command.type] ?? ("actor" in command ? "action" : "change")}`;
  });
  return new Intl.ListFormat("en-GB").format(new Set(names));
}

function doing(): string {
  if (status.value === "connecting") return "Joining the table…";
  if (awaited()) return `Sending ${awaited()}…`;
  return overdue.value.length ? "Waiting for the table…" : "Preparing the map’s picture…";
}

function Notice() {
  if (status.value === "gone")
    return (
      <>
        You no longer have a seat at this table. <a href="/">Leave</a>
      </>
    );
  if (status.value === "offline")
    return (
      <>
        <WifiOff size={16} aria-hidden /> You are offline. {trouble.value} Reconnecting…
        {awaited() && ` Still to be sent: ${awaited()}.`}
      </>
    );
  return (
    <>
      <LoaderCircle size={16} class="spinning" aria-hidden />
      {doing()}
    </>
  );
}

/** Says so whenever what is on the board is not the whole, current truth. */
export function Notices() {
  return (
    <div role="status">
      {(status.value !== "online" || pictureAwaited.value || overdue.value.length > 0) && (
        <p class="board-notice floating" data-status={status.value}>
          <Notice />
        </p>
      )}
    </div>
  );
}
