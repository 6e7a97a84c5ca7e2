import { LoaderCircle, WifiOff } from "lucide-preact";
import { onFrame, status, trouble } from "../connection";
import { toast } from "../ui/toast";
import { pictureAwaited } from "./ground/scenery";

onFrame("error", ({ message }) => status.value === "online" && toast(message, { kind: "danger" }));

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
      </>
    );
  return (
    <>
      <LoaderCircle size={16} class="spinning" aria-hidden />
      {status.value === "connecting" ? "Joining the table…" : "Preparing the map’s picture…"}
    </>
  );
}

/** Says so whenever what is on the board is not the whole, current truth. */
export function Notices() {
  return (
    <div role="status">
      {(status.value !== "online" || pictureAwaited.value) && (
        <p class="board-notice floating" data-status={status.value}>
          <Notice />
        </p>
      )}
    </div>
  );
}
