/** Sending creatures to another scene: the GM says who and to which, and then clicks where. */
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { cellWord, tool } from "../../board";
import { send } from "../../connection";
import { explain } from "../../tools/act";
import { openDialog } from "../../ui/Dialog";
import { SelectField, Toggles } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Hint } from "../controls/Hint";
import { named } from "../creatures/targets";
import { gesture } from "../gesture";
import { putDown } from "../rail";
import { openScene } from "../scenes/switching";
import { drawLanding } from "../sketch";
import { creatures, gm, roster, sceneId } from "../table";

type Journey = { targets: string[]; who: string; from: string; to: string };
const journey = signal<Journey | null>(null);
/** The journey waits for its scene to open before the GM is asked for a square. */
let opening = false;

export const sendingTool = gesture({
  name: "Send to this scene",
  async tap({ square }) {
    if (!journey.value) return;
    const { targets, from, to } = journey.value;
    const command = { type: "send_to_scene" as const, targets, scene: to, at: square };
    const result = await send(command, { scene: from });
    if (result.ok) putDown();
    else explain(result);
  },
  draw: (ctx, pixel) => drawLanding(ctx, pixel, "Arrive here"),
});

export function SendingOptions() {
  return (
    <Hint>
      Click a {cellWord.value} for {journey.value?.who}. Everybody else stays where they are.
    </Hint>
  );
}

/** Call it after whatever puts down the tool on a change of scene. */
export function askWhereOnArrival(scene: string | null): void {
  if (opening && scene === journey.peek()?.to) tool.value = sendingTool;
  opening = false;
}

const destinations = () =>
  gm.value?.scenes.filter(({ id, deleted }) => !deleted && id !== sceneId.value) ?? [];

export const hasDestination = () => destinations().length > 0;

function SendDialog({ id, from, onClose }: { id: string; from: string; onClose(): void }) {
  const [to, setTo] = useState(destinations()[0]?.id ?? "");
  const [others, setOthers] = useState<string[]>([]);
  const side = creatures.value[id]?.side;
  const friends = roster.value.filter(([other, one]) => other !== id && one.side === side);
  const go = async () => {
    const targets = [id, ...others];
    journey.value = { targets, who: named(targets), from, to };
    opening = true;
    openScene(to);
    return null;
  };
  return (
    <FormDialog
      title={`Send ${named([id])} to another scene`}
      verb="Choose the square"
      onSubmit={go}
      onClose={onClose}
    >
      <SelectField
        label="Scene"
        hint="A player goes with their creature, and sees only what happens there."
        value={to}
        options={destinations().map((scene) => [scene.id, scene.name])}
        onChange={setTo}
      />
      <div>
        <Toggles
          options={friends.map(([other, { name }]) => [other, `${name} goes too`])}
          value={others}
          onChange={setOthers}
        />
      </div>
    </FormDialog>
  );
}

export function offerToSend(id: string): void {
  const from = sceneId.value;
  if (from) openDialog((close) => <SendDialog id={id} from={from} onClose={close} />);
}
