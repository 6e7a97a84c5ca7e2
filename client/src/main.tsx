// First, so that every other stylesheet overrules it.
import "./ui/styles/index.css";
import "./older";
import { effect } from "@preact/signals";
import { render } from "preact";
import { awaitThings, Board } from "./board";
import { connect, page, role, root } from "./connection";
import { stayFresh } from "./freshness";
import { installPlay } from "./panels";
import { Shell } from "./panels/shell/Shell";
import { awaitSound } from "./sound";
import { awaitStage, Staging } from "./stage";
import { loadSystem } from "./systems";
import { installTableTools } from "./tools/table";

const install = (part: { install(): void }) => part.install();

connect();
loadSystem();
stayFresh();
awaitThings();
awaitStage();
// Each role loads its own code, so a seat that is promoted starts afresh.
effect(() => {
  if (role.value !== page.role) location.reload();
});

if (page.role === "spectator") {
  import("./watch/spectator").then(install);
} else {
  installPlay();
  installTableTools();
  awaitSound();
  render(
    <Shell>
      <Board />
      <Staging />
    </Shell>,
    root,
  );
  import("./watch").then(install);
  if (page.role === "gm") import("./gm").then(install);
}
