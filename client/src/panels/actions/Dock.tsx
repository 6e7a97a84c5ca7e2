import { animating, tool } from "../../board";
import { replayed } from "../../connection";
import { systemClient } from "../../systems";
import { ownPrompt } from "../../tools/play/actor";
import { armedOffer } from "../../tools/play/preview";
import { ActionBar } from "./ActionBar";
import { Prompt } from "./Prompt";
import { Strip } from "./Strip";
import "./bar.css";

export function Dock() {
  if (replayed.value) return null;
  const prompt = ownPrompt.value;
  const Wording = systemClient.value?.forms?.[armedOffer.value?.command.type ?? ""];
  return (
    <div class="dock">
      <div class="over-dock">{Wording && !prompt ? <Wording /> : !tool.value && <Strip />}</div>
      {prompt ? !animating.value && <Prompt prompt={prompt} /> : <ActionBar />}
    </div>
  );
}
