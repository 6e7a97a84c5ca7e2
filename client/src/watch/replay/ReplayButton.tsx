import { History, Hourglass } from "lucide-preact";
import { IconButton } from "../../ui/Button";
import { inReplay, opening, toggleReplay } from "./playback";

export function ReplayButton() {
  return (
    <IconButton
      icon={opening.value ? Hourglass : History}
      label="Replay"
      aria-busy={opening.value}
      pressed={inReplay.value || opening.value}
      onClick={toggleReplay}
    />
  );
}
