import { animating, tool } from "../../board";
import { isStill, replayed } from "../../connection";
import { isPhone } from "../../covers";
import { systemClient } from "../../systems";
import { ownPrompt } from "../../tools/play/actor";
import { advice } from "../../tools/play/advice";
import { armedOffer } from "../../tools/play/preview";
import { Advice } from "../autoplay/Advice";
import { Ticker } from "../log/Ticker";
import { ActionBar } from "./ActionBar";
import { Prompt } from "./Prompt";
import { Strip } from "./Strip";
import "./bar.css";

export function Dock() {
  if (replayed.value) return null;
  const ticker = isPhone.value && <Ticker />;
  if (isStill.value) return <div class="dock">{ticker}</div>;
  const prompt = ownPrompt.value;
  const Wording = systemClient.value?.forms?.[armedOffer.value?.command.type ?? ""];
  const line = advice.value ? <Advice why={advice.value.why} /> : <Strip />;
  return (
    <div class="dock">
      <div class="over-dock">
        {ticker}
        {Wording && !prompt ? <Wording /> : !tool.value && line}
      </div>
      {prompt ? !animating.value && <Prompt prompt={prompt} /> : <ActionBar />}
    </div>
  );
}
