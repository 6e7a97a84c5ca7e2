import { Bot } from "lucide-preact";
import { addOverlay } from "../../board";
import { isGm } from "../../tools/play/actor";
import { advice, hideAdvice, mayAdvise, showOrPlay, tablePlays } from "../../tools/play/advice";
import { paintAdvice } from "../../tools/play/paint/advice";
import { addKey } from "../../ui/keys";
import { addCreatureItem, addPiece, addSideTab } from "../../ui/slots";
import { ADVICE_KEY, AdviceButton } from "./Advice";
import { autoplay, handOver, mayHandOver, togglePlaying } from "./handing";
import { Outcome, Playing, watchForEndings } from "./Playing";
import { WithoutGm } from "./WithoutGm";

export function installAutoplay(): void {
  addOverlay(paintAdvice);
  watchForEndings();
  addPiece("turn", AdviceButton, { order: 0 });
  addPiece("notice", Playing);
  addPiece("notice", Outcome);
  addSideTab({
    id: "no-gm",
    label: "Without a GM",
    icon: Bot,
    Panel: WithoutGm,
    order: 60,
    when: () => !!autoplay.value?.no_gm && !isGm.value,
  });
  addCreatureItem({
    label: (id) => (tablePlays(id) ? "Take over" : "Hand to the table"),
    icon: Bot,
    run: (id) => handOver([id], !tablePlays(id)),
    when: mayHandOver,
  });
  const group = "Actions";
  addKey({
    group,
    key: ADVICE_KEY,
    label: "Show the table’s plan, then play it",
    run: showOrPlay,
    when: () => mayAdvise.value,
    once: true,
  });
  addKey({
    group,
    label: "Hold the table’s turns, or play on",
    run: togglePlaying,
    when: () => !!autoplay.value?.pace,
  });
  addKey({
    group: "The board",
    key: "escape",
    label: "Cancel",
    run: hideAdvice,
    when: () => !!advice.value,
    order: 20,
    keyOnly: true,
  });
}
