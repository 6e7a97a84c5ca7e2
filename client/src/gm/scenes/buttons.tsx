/** Buttons for the scene on screen, which both its card and the summary of its file offer. */

import { computed } from "@preact/signals";
import { DoorOpen, Grid2x2Check, ImagePlus } from "lucide-preact";
import { type NewPicture, view } from "../../connection";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import { counted } from "../../ui/words";
import { FileButton, PICTURES } from "../controls/FileButton";
import { reported } from "../failures";
import { sendFile } from "../jobs/files";
import { order } from "../orders";
import { gm, scene, sceneId } from "../table";
import { startAligning } from "./aligning";

const opened = computed(() => gm.value?.scenes.find(({ id }) => id === sceneId.value));

export function AlignButton({ urgent }: { urgent?: boolean }) {
  if (!scene.value?.picture) return null;
  return (
    <Button small icon={Grid2x2Check} kind={urgent ? "primary" : undefined} onClick={startAligning}>
      Align the grid
    </Button>
  );
}

async function setPicture(file: File): Promise<void> {
  const path = `scenes/${sceneId.value}/picture/`;
  const answer = await reported(sendFile<NewPicture>(path, file));
  if (answer) toast(["The picture is in place.", ...answer.warnings].join(" "), { kind: "good" });
}

export function PictureButton() {
  return (
    <FileButton small icon={ImagePlus} accept={PICTURES} onFile={setPicture}>
      {scene.value?.picture ? "Replace the picture" : "Add a picture"}
    </FileButton>
  );
}

export function PortalsButton() {
  const count = opened.value?.open_portals;
  if (!count) return null;
  const windows = view.value?.walls.filter((wall) => wall.kind === "window").length ?? 0;
  const to = windows * 2 > count ? "door" : "window";
  return (
    <Button small icon={DoorOpen} onClick={() => order({ type: "switch_portals", to })}>
      {to === "door"
        ? `Turn ${counted(count, "window")} into ${count > 1 ? "open doors" : "an open door"}`
        : `Turn ${counted(count, "door")} back into ${count > 1 ? "windows" : "a window"}`}
    </Button>
  );
}
