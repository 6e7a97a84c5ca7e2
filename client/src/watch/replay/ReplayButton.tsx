import { History } from "lucide-preact";
import { IconButton } from "../../ui/Button";
import { inReplay, toggleReplay } from "./playback";

export function ReplayButton() {
  return (
    <IconButton icon={History} label="Replay" pressed={inReplay.value} onClick={toggleReplay} />
  );
}
