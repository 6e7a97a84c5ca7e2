import { animating, tool } from "../../board";
import { replayed } from "../../connection";
import { ownPrompt } from "../../tools/play/actor";
import { aim } from "../../tools/play/preview";
import { ActionBar } from "./ActionBar";
import { Prompt } from "./Prompt";
import { Strip } from "./Strip";
import { WatchForm } from "./WatchForm";
import "./bar.css";

export function Dock() {
  if (replayed.value) return null;
  const prompt = ownPrompt.value;
  return (
    <div class="dock">
      <div class="over-dock">{aim.value === "form" ? <WatchForm /> : !tool.value && <Strip />}</div>
      {prompt ? !animating.value && <Prompt prompt={prompt} /> : <ActionBar />}
    </div>
  );
}
