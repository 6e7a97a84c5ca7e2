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
stayFresh();
awaitThings();
awaitStage();
// Each role loads its own code, so a seat that is promoted starts afresh.
effect(() => {
  if (role.value !== page.role) location.reload();
});

const parts = [loadSystem()];
if (page.role === "spectator") {
  parts.push(import("./watch/spectator").then(install));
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
  parts.push(import("./watch").then(install));
  if (page.role === "gm") parts.push(import("./gm").then(install));
}
// Until then, some keys and buttons are missing.
root.setAttribute("aria-busy", "true");
Promise.all(parts).finally(() => root.removeAttribute("aria-busy"));
