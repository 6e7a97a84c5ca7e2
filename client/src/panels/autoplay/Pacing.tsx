import { Pause, Play } from "lucide-preact";
import { act } from "../../tools/act";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { autoplay, togglePlaying } from "./handing";

/** These two are only for those who are told the pace: the GM or, with none, any player. */
export function PauseButton() {
  const { pace, paused } = autoplay.value ?? {};
  if (!pace) return null;
  return (
    <Button
      small
      kind={paused ? "primary" : undefined}
      icon={paused ? Play : Pause}
      onClick={togglePlaying}
    >
      {paused ? "Play on" : "Hold"}
    </Button>
  );
}

export function Pacing() {
  const pace = autoplay.value?.pace;
  if (!pace) return null;
  return (
    <div class="row">
      <Segments
        label="Pace"
        value={pace}
        options={choices("slow", "steady", "quick")}
        onChange={(chosen) => act({ type: "set_autoplay", pace: chosen })}
      />
      <PauseButton />
    </div>
  );
}
