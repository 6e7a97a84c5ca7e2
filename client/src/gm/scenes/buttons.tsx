/** Buttons for the scene on screen, which both its card and the summary of its file offer. */

import { computed } from "@preact/signals";
import { DoorOpen, Grid2x2Check, ImagePlus } from "lucide-preact";
import { view } from "../../connection";
import { Button } from "../../ui/Button";
import { counted } from "../../ui/words";
import { FileButton, PICTURES } from "../controls/FileButton";
import { order } from "../orders";
import { gm, scene, sceneId } from "../table";
import { setPicture } from "./adding";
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
