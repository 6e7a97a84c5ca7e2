import { Dialog, openDialog } from "../../ui/Dialog";
import { STREAMS } from "./Stream";

export function showStreamLinks(): void {
  openDialog((close) => (
    <Dialog title="Views for a stream or a television" onClose={close}>
      {Object.entries(STREAMS).map(([name, { label }]) => (
        <a key={name} class="button" href={`?stream=${name}`} target="_blank" rel="noreferrer">
          {label}
        </a>
      ))}
      <p class="soft">
        In OBS, add a browser source with the spectators’ invitation link and{" "}
        <code>?stream=board</code> or <code>?stream=overlay</code> after it.
      </p>
    </Dialog>
  ));
}
