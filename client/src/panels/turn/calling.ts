/** Calls somebody back to the table when it needs them: by a chime, and in the tab's title. */
import { computed, effect } from "@preact/signals";
import { live, page, presence, you } from "../../connection";
import { usualTitle } from "../../freshness";
import { output } from "../../sound/output";
import { remembered } from "../../ui/remembered";

export const sound = remembered("sound", "on");

export function switchSound(): void {
  sound.value = sound.value === "on" ? "off" : "on";
}

const call = computed(() => {
  const { prompt, turn, round, creatures = {} } = live.value?.view ?? {};
  const yours = (id?: string | null) =>
    !!id && !!you.value && creatures[id]?.owner === you.value.seat;
  if (yours(prompt?.actor)) return "Your decision";
  const calledOn = Object.keys(creatures).some((id) => yours(id) && creatures[id]?.calls?.length);
  if (calledOn) return "Your roll";
  if (page.role === "gm" && presence.value?.asked_for.length) return "Somebody asks for a seat";
  return yours(turn) ? `Your turn\n${round} ${turn}` : null;
});

let chimedAt: number | undefined;

function chime(): void {
  // A browser plays nothing for a page that has not been touched, and would save it for later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = output();
  // An interrupted output's clock stands still, and one chime is enough to find on coming back.
  if (audio.currentTime === chimedAt) return;
  chimedAt = audio.currentTime;
  for (const [index, hertz] of [587, 880].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency: hertz, type: "triangle" });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

export function callPlayers(): void {
  effect(() => {
    const [words] = call.value?.split("\n") ?? [];
    document.title = words ? `${words} · ${page.name}` : usualTitle();
  });
  effect(() => {
    if (call.value && sound.peek() === "on") chime();
  });
}
