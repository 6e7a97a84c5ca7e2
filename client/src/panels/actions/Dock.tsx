import { animating, tool } from "../../board";
import { ownPrompt } from "../../tools/play/actor";
import { aim } from "../../tools/play/preview";
import { ActionBar } from "./ActionBar";
import { Prompt } from "./Prompt";
import { Strip } from "./Strip";
import { WatchForm } from "./WatchForm";
import "./actions.css";

export function Dock() {
  const prompt = ownPrompt.value;
  return (
    <div class="dock">
      <div class="over-dock">{aim.value === "form" ? <WatchForm /> : !tool.value && <Strip />}</div>
      {prompt ? !animating.value && <Prompt prompt={prompt} /> : <ActionBar />}
    </div>
  );
}
