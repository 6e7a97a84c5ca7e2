import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { selected } from "../../board";
import { isStill, view } from "../../connection";
import { coverAttributes, panelCoversMap, useCovers } from "../../covers";
import { group } from "../../tools/play/group";
import { Dialogs } from "../../ui/Dialog";
import { runKey } from "../../ui/keys";
import { Refusal } from "../../ui/refusal";
import { openTab } from "../../ui/slots";
import { Toasts } from "../../ui/toast";
import { Dock } from "../actions/Dock";
import { Card } from "../creature/Card";
import { TurnBar } from "../turn/TurnBar";
import { Rail } from "./Rail";
import { Side } from "./Side";
import { Slot } from "./Slot";
import "./shell.css";

/** Where a panel already takes the side of the screen, the card joins it and leaves the map clear. */
const cardAside = computed(() => openTab.value !== null && !panelCoversMap.value);

/** On a narrow screen the card and a panel overlap, and the one that was opened last is on top. */
const onTop = signal<"card" | "panel">("panel");
selected.subscribe(() => {
  onTop.value = "card";
});
computed(() => group.value.length).subscribe(() => {
  onTop.value = "card";
});
openTab.subscribe(() => {
  onTop.value = "panel";
});

/** The table of a player or a GM. Its child is the board, which fills the screen under it. */
export function Shell({ children }: { children: ComponentChildren }) {
  useCovers();
  useEffect(() => {
    addEventListener("keydown", runKey);
    return () => removeEventListener("keydown", runKey);
  }, []);
  return (
    <div {...coverAttributes()}>
      <main class="stage">{children}</main>
      <div class="hud" data-on-top={onTop.value}>
        <header class="masthead floating">
          <Slot place="header" />
        </header>
        <div class="top">
          <TurnBar />
        </div>
        <div class="afield">
          <Rail />
          {!cardAside.value && <Card />}
          <div class="notices">
            <Slot place="notice" />
          </div>
        </div>
        <Dock />
        <Side>{cardAside.value && <Card />}</Side>
        {view.value && !view.value.scene && !isStill.value && (
          <div class="middle">
            <Slot place="empty" />
          </div>
        )}
      </div>
      <Slot place="float" />
      <Dialogs />
      <Refusal />
      <Toasts />
    </div>
  );
}
