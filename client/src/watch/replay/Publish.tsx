import { Eye, EyeOff } from "lucide-preact";
import { act } from "../../tools/act";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/FormDialog";
import type { Fight } from "./fights";
import { loadTimeline, publishedAround } from "./playback";

const OUTCOME =
  "Every player and spectator will be able to replay it with nothing hidden: the whole map, its secret doors, and every creature on it with its sheet. Your notes and whispers stay private.";

async function publish([first, last]: [number, number], on: boolean): Promise<null> {
  if (await act({ type: "publish", first, last, on })) await loadTimeline();
  return null;
}

const offer = ({ first, last }: Fight) =>
  confirmed("Publish the fight", OUTCOME, () => publish([first, last], true));

export function Publish({ fight }: { fight: Fight }) {
  const published = publishedAround(fight.first);
  return published ? (
    <Button small icon={EyeOff} onClick={() => publish(published, false)}>
      Unpublish
    </Button>
  ) : (
    <Button small icon={Eye} onClick={() => offer(fight)}>
      Publish
    </Button>
  );
}
