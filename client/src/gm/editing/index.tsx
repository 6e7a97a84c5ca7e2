/** Editing on the board: its five tools, and the keys that they share. */

import { effect } from "@preact/signals";
import {
  BrickWall,
  Lightbulb,
  Mountain,
  SquareDashedMousePointer,
  StickyNote,
} from "lucide-preact";
import { addOverlay, showWalls, type Tool, tool } from "../../board";
import { Toggle } from "../../ui/Field";
import { addKey } from "../../ui/keys";
import { addPiece } from "../../ui/slots";
import { Hint } from "../controls/Hint";
import { order } from "../orders";
import { nearestOn } from "../plane";
import { addTool } from "../rail";
import { inCharge, scene } from "../table";
import { Inspector } from "./Inspector";
import { lightsTool } from "./lights";
import { drawLights, drawNotes } from "./marks";
import { editNote, notesTool } from "./notes";
import { pickingTool } from "./picking";
import * as held from "./selection";
import { TerrainOptions, terrainTool } from "./terrain";
import { WalledIn } from "./WalledIn";
import { SnapToggle, WallOptions, wallsTool } from "./walls";
import "./editing.css";

const selectTool = pickingTool({
  name: "Select and edit",
  open(piece, pointer) {
    if (piece.type === "note") editNote(piece);
    if (piece.type === "wall") held.splitWall(piece, nearestOn(piece, held.snapped(pointer)));
  },
});

function SelectOptions() {
  return (
    <>
      {!held.selection.value.length && (
        <Hint>
          Click a wall, door, light, note or creature, or drag a box round many. Drag to move them,
          or drag a wall’s end. Double-click a wall to split it.
        </Hint>
      )}
      <Inspector />
      <SnapToggle />
    </>
  );
}

function LightOptions() {
  return (
    <>
      <Toggle
        label="The scene is dark"
        hint="Creatures then see only by lights, torches and darkvision."
        value={scene.value?.dark ?? false}
        onChange={(dark) => order({ type: "set_dark", dark })}
      />
      <Hint>Click the map to place a light. Click a light to change it, or drag it.</Hint>
      <Inspector />
    </>
  );
}

function NoteOptions() {
  return (
    <>
      <Hint>Click the map to pin a note that only GMs see. Click a note to read it.</Hint>
      <Inspector />
    </>
  );
}

const holds = (...tools: Tool[]) => tools.some((each) => each === tool.value);

/** Opening another scene puts every tool down, and that is where a copy is often wanted. */
function paste(): void {
  if (!holds(selectTool, lightsTool, notesTool)) tool.value = selectTool;
  held.paste();
}

function addEditingKeys(): void {
  const holding = () => held.selection.value.length > 0;
  const key = (key: string, label: string, run: () => void, when = holding) =>
    addKey({ key, label, run, when, group: "Editing", order: 20, keyOnly: true });
  key("mod+c", "Copy", held.copy);
  key("mod+x", "Cut", held.cut);
  key("mod+v", "Paste", paste, () => inCharge.value && held.clipboard.value.length > 0);
  key("delete", "Delete", held.remove);
  key("backspace", "Delete", held.remove);
  key("escape", "Select nothing", () => held.select([]));
  key(
    "mod+a",
    "Select everything",
    () => held.select(held.pieces.value),
    () => tool.value === selectTool,
  );
}

export function installEditing(): void {
  addPiece("notice", WalledIn);
  addTool(selectTool, { key: "x", icon: SquareDashedMousePointer, Options: SelectOptions });
  addTool(wallsTool, { key: "w", icon: BrickWall, Options: WallOptions });
  addTool(terrainTool, { key: "g", icon: Mountain, Options: TerrainOptions });
  addTool(lightsTool, { key: "l", icon: Lightbulb, Options: LightOptions });
  addTool(notesTool, { key: "n", icon: StickyNote, Options: NoteOptions });
  addEditingKeys();
  addOverlay((ctx, pixel) => {
    if (holds(selectTool, lightsTool)) drawLights(ctx, pixel);
    drawNotes(ctx, pixel);
  });
  effect(() => {
    showWalls.value = holds(selectTool, wallsTool, terrainTool);
  });
}
