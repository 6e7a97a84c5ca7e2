import { Eye, EyeOff } from "lucide-preact";
import { act } from "../../tools/act";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import type { Fight } from "./fights";
import { loadTimeline, publishedAround } from "./player";

async function publish([first, last]: [number, number], on: boolean): Promise<void> {
  if (await act({ type: "publish", first, last, on })) await loadTimeline();
}

function confirm({ number, first, last }: Fight): void {
  openDialog((close) => (
    <Dialog title={`Publish fight ${number}?`} onClose={close}>
      <p>
        Every player and spectator will be able to replay it with nothing hidden: the whole map, its
        secret doors, and every creature on it with its sheet. Your notes and whispers stay private.
      </p>
      <footer class="buttons">
        <Button onClick={close}>Cancel</Button>
        <Button
          kind="primary"
          onClick={() => {
            close();
            publish([first, last], true);
          }}
        >
          Publish the fight
        </Button>
      </footer>
    </Dialog>
  ));
}

export function Publish({ fight }: { fight: Fight }) {
  const published = publishedAround(fight.first);
  return published ? (
    <Button small icon={EyeOff} onClick={() => publish(published, false)}>
      Unpublish
    </Button>
  ) : (
    <Button small icon={Eye} onClick={() => confirm(fight)}>
      Publish
    </Button>
  );
}
