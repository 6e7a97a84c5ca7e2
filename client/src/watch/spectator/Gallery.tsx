import { Board } from "../../board";
import { isStill, view } from "../../connection";
import { useCovers } from "../../covers";
import { NoScene } from "../../panels/shell/NoScene";
import { Side } from "../../panels/shell/Side";
import { CursorVoice } from "../../panels/twin/CursorVoice";
import { Staging } from "../../stage";
import { Dialogs } from "../../ui/Dialog";
import { Toasts } from "../../ui/toast";
import { Footlights } from "../Footlights";
import { GalleryHead } from "./GalleryHead";
import { Scoreboard } from "./Scoreboard";
import "./gallery.css";

/** The spectator's page. */
export function Gallery() {
  useCovers();
  return (
    <div class="shell gallery">
      <main class="stage">
        <Board />
        <Staging />
      </main>
      <div class="gallery-hud">
        <GalleryHead />
        <Scoreboard />
        <Side />
        {view.value && !view.value.scene && !isStill.value && (
          <div class="middle">
            <NoScene />
          </div>
        )}
      </div>
      <Footlights />
      <CursorVoice />
      <Dialogs />
      <Toasts />
    </div>
  );
}
