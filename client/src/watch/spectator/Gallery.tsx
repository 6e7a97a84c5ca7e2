import { Hourglass } from "lucide-preact";
import { Board } from "../../board";
import { view } from "../../connection";
import { Side } from "../../panels/shell/Side";
import { CursorVoice } from "../../panels/twin/CursorVoice";
import { Dialogs } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Toasts } from "../../ui/toast";
import { Footlights } from "../Footlights";
import { GalleryHead } from "./GalleryHead";
import { Scoreboard } from "./Scoreboard";
import "./gallery.css";

/** The spectator's page. */
export function Gallery() {
  return (
    <div class="shell gallery">
      <main class="stage">
        <Board />
      </main>
      <div class="gallery-hud">
        <GalleryHead />
        <Scoreboard />
        <Side />
        {view.value && !view.value.scene && (
          <div class="gallery-wait floating">
            <Empty icon={Hourglass} title="The game has not begun">
              The map appears here when the GM shows it.
            </Empty>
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
