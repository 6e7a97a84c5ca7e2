import { MessageCircle, MessageSquareText, Pencil, Telescope } from "lucide-preact";
import { live, page, replayed } from "../connection";
import { isPhone } from "../covers";
import { installHand } from "../tools/play";
import { addKey } from "../ui/keys";
import { addCreatureItem, addPiece, addSideTab, openTab } from "../ui/slots";
import { installAutoplay } from "./autoplay";
import { installCalls } from "./calls/CalledOn";
import { installCharacters } from "./characters";
import { Coach } from "./help/Coach";
import { installJournal } from "./journal";
import { LogPanel, unreadTalk } from "./log/LogPanel";
import { Announcements, Ticker } from "./log/Ticker";
import { speakAs } from "./log/voice";
import { writeInChat } from "./log/writing";
import { HeroPicker } from "./people/HeroPicker";
import { addHeroItems } from "./people/heroes";
import { Online } from "./people/Online";
import { editSheet, mayEditSheet } from "./sheet/editSheet";
import { addMenuKeys, Masthead } from "./shell/Masthead";
import { NoScene } from "./shell/NoScene";
import { callPlayers } from "./turn/calling";
import { Elsewhere } from "./turn/Elsewhere";
import { installTakeBack } from "./turn/TakeBack";
import { Waiting } from "./turn/Waiting";
import { CursorVoice } from "./twin/CursorVoice";
import { Nearby } from "./twin/Nearby";

const ROOM_FOR_THE_LOG = "(min-width: 1100px)";

const isLive = () => !replayed.value;

function installTabs(): void {
  addSideTab({
    id: "log",
    label: "Log and chat",
    icon: MessageSquareText,
    key: "shift+l",
    Panel: LogPanel,
    badge: () => unreadTalk.value,
    order: 0,
  });
  addSideTab({
    id: "nearby",
    label: "In sight",
    icon: Telescope,
    key: "shift+s",
    Panel: Nearby,
    order: 1,
  });
  addKey({
    label: "Write in the chat",
    group: "Panels",
    key: "/",
    run: writeInChat,
  });
  if (matchMedia(ROOM_FOR_THE_LOG).matches) openTab.value = "log";
}

function installPlayersOwn(): void {
  installTakeBack();
  addPiece("notice", Elsewhere, { when: isLive });
  installCalls();
  addPiece("notice", HeroPicker, { when: isLive });
  addPiece("empty", NoScene);
  addHeroItems();
}

/** Puts the panels and the tools of play on the table of a player or a GM. */
export function installPlay(): void {
  installHand();
  installTabs();
  installAutoplay();
  installCharacters();
  installJournal();
  addMenuKeys();
  callPlayers();
  addPiece("header", Masthead, { order: 0 });
  addPiece("header", Online, { order: 1 });
  addPiece("notice", Waiting, { when: isLive });
  addPiece("notice", Coach, { when: isLive });
  addPiece("notice", Ticker, { order: 99, when: () => isLive() && !isPhone.value });
  addPiece("float", Announcements, { when: isLive });
  addPiece("float", CursorVoice);
  addCreatureItem({
    label: "Edit sheet",
    icon: Pencil,
    run: editSheet,
    when: (id) => isLive() && mayEditSheet(id),
    order: 0,
  });
  addCreatureItem({
    label: "Speak as",
    icon: MessageCircle,
    run: (id) => speakAs(live.value?.view.creatures[id]?.name ?? "", { creature: id }),
    when: () => isLive() && page.role === "gm",
    order: 1,
  });
  if (page.role === "player") installPlayersOwn();
}
