import { FileText, Pencil, Plus } from "lucide-preact";
import type { HandoutView } from "../../connection";
import { HandoutPage } from "../../panels/handouts/HandoutPage";
import { Button, IconButton } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { listed } from "../../ui/words";
import { useFetched } from "../fetched";
import { players } from "../table";
import { editHandout } from "./HandoutDialog";
import { handouts } from "./store";

function Row({ handout }: { handout: HandoutView }) {
  const { title, seats } = handout;
  const readers = players.value.filter(({ seat }) => seats?.includes(seat)).map(({ name }) => name);
  const read = () =>
    openDialog((close) => (
      <Dialog title={title} wide onClose={close}>
        <HandoutPage handout={handout} />
      </Dialog>
    ));
  return (
    <li class="gm-line">
      <button type="button" class="gm-pick" onClick={read}>
        <FileText size={18} aria-hidden />
        <span class="gm-grow">
          <strong>{title}</strong>
          <small>{readers.length ? `Shared with ${listed(readers)}` : "Not shared"}</small>
        </span>
      </button>
      <IconButton
        icon={Pencil}
        label={`Edit or share ${title}`}
        onClick={() => editHandout(handout)}
      />
    </li>
  );
}

export function HandoutsPanel() {
  const all = useFetched(handouts, "handouts")?.handouts;
  return (
    <>
      <Button small kind="primary" icon={Plus} onClick={() => editHandout()}>
        New handout
      </Button>
      {all?.length === 0 && (
        <Empty icon={FileText} title="No handouts yet">
          Write a letter or add a picture now, and share it when the moment comes.
        </Empty>
      )}
      <ul class="list">
        {all?.map((handout) => (
          <Row key={handout.id} handout={handout} />
        ))}
      </ul>
    </>
  );
}
