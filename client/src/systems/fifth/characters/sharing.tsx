import { useState } from "preact/hooks";
import { Among } from "../../../panels/characters/building/Among";
import { change, reasonFor } from "../../../panels/characters/sending";
import { openDialog } from "../../../ui/Dialog";
import { NumberField, Toggle } from "../../../ui/Field";
import { FormDialog } from "../../../ui/FormDialog";
import { earned, party } from "./earning";

function ShareDialog({ close }: { close(): void }) {
  const [amount, setAmount] = useState<number | null>(earned() || null);
  const [milestone, setMilestone] = useState(false);
  const [among, setAmong] = useState(party().map(([id]) => id));
  const share = () =>
    change({ type: "share_experience", among, ...(milestone ? { milestone } : { amount }) }).then(
      reasonFor,
    );
  return (
    <FormDialog
      title="Share experience"
      verb="Share"
      disabled={!among.length}
      onSubmit={share}
      onClose={close}
    >
      {!milestone && (
        <NumberField
          label="XP in all"
          hint={
            amount && among.length
              ? `${Math.floor(amount / among.length).toLocaleString()} each.`
              : undefined
          }
          required
          min={1}
          value={amount}
          onChange={setAmount}
        />
      )}
      <Toggle
        label="A milestone: enough for the next level"
        value={milestone}
        onChange={setMilestone}
      />
      <Among all={party()} value={among} onChange={setAmong} />
    </FormDialog>
  );
}

export const shareExperience = () => openDialog((close) => <ShareDialog close={close} />);
