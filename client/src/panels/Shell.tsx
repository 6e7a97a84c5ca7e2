import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { view } from "../connection";
import { Dialogs } from "../ui/Dialog";
import { runKey } from "../ui/keys";
import { Refusal } from "../ui/refusal";
import { Toasts } from "../ui/toast";
import { Dock } from "./actions/Dock";
import { Card } from "./card/Card";
import { Rail } from "./Rail";
import { Side } from "./Side";
import { Slot } from "./Slot";
import { TurnBar } from "./turn/TurnBar";
import "../ui/ui.css";
import "./shell.css";

/** The table of a player or a GM. Its child is the board, which fills the screen under it. */
export function Shell({ children }: { children: ComponentChildren }) {
  useEffect(() => {
    addEventListener("keydown", runKey);
    return () => removeEventListener("keydown", runKey);
  }, []);
  return (
    <div class="shell">
      <main class="stage">{children}</main>
      <div class="hud">
        <header class="masthead floating">
          <Slot place="header" />
        </header>
        <div class="top">
          <TurnBar />
        </div>
        <div class="afield">
          <Rail />
          <Card />
          <div class="notices">
            <Slot place="notice" />
          </div>
        </div>
        <Dock />
        <Side />
        {view.value && !view.value.scene && (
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
