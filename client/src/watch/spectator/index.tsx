import { effect, signal } from "@preact/signals";
import { MessagesSquare, ScrollText, Telescope } from "lucide-preact";
import { render } from "preact";
import { onFrame, root } from "../../connection";
import { addMenuKeys } from "../../panels/shell/Masthead";
import { Nearby } from "../../panels/twin/Nearby";
import { awaitSound } from "../../sound";
import { showMarks } from "../../tools/table";
import { addKey, runKey } from "../../ui/keys";
import { addSideTab, openTab } from "../../ui/slots";
import { following } from "../follow";
import { installLookingBack } from "../lookingBack";
import { Chat, chatIsOn } from "./Chat";
import { Gallery } from "./Gallery";
import { Story } from "./Story";
import { directStream, STREAMS, Stream, type StreamName } from "./Stream";
import { showStreamLinks } from "./streamLinks";

function addTabs(): void {
  const unread = signal(0);
  onFrame("aside", () => unread.value++);
  effect(() => {
    if (openTab.value === "chat" && unread.value) unread.value = 0;
  });
  addSideTab({
    id: "chat",
    label: "Spectators’ chat",
    icon: MessagesSquare,
    Panel: Chat,
    when: chatIsOn,
    badge: () => unread.value,
  });
  addSideTab({ id: "nearby", label: "In sight", icon: Telescope, Panel: Nearby });
  addSideTab({ id: "story", label: "The story so far", icon: ScrollText, Panel: Story });
}

/** Takes the whole page: as a stream view if the address asks for one, else as a spectator's. */
export function install(): void {
  const query = new URLSearchParams(location.search);
  const stream = query.get("stream");
  showMarks();
  if (stream !== null) {
    const name = Object.hasOwn(STREAMS, stream) ? (stream as StreamName) : "full";
    if (STREAMS[name].board) awaitSound();
    directStream(name, query.get("camera"));
    render(<Stream name={name} />, root);
    return;
  }
  awaitSound();
  addTabs();
  addMenuKeys();
  addKey({ group: "The table", label: "Stream views", run: showStreamLinks });
  installLookingBack();
  following.value = true;
  addEventListener("keydown", runKey);
  render(<Gallery />, root);
}
