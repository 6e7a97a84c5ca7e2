/** Keeps what is heard the same as what the live view says, at the table's present moment. */
import { computed, effect, untracked } from "@preact/signals";
import { live, page, type SoundView, serverNow, status } from "../connection";
import { toast } from "../ui/toast";
import { gainOf, LEVELS } from "./levels";
import { GESTURES, output, running } from "./output";
import { readyElements } from "./players";
import { type Part, partsAt, SCENE_FADE } from "./timing";
import { newVoice, type Voice } from "./voice";

const CHECK_SECONDS = 1;
const BRIEF_FADE = 0.2;

const sound = computed(() => (status.value === "gone" ? null : live.value?.view.sound) ?? null);
const delay = computed(() => (page.role === "spectator" && live.value?.view.spectating.delay) || 0);
const voices = new Map<string, Voice>();
const unplayable = new Set<string>();
let timer: number | undefined;
let dismiss: (() => void) | undefined;
let blocked = false;

function fadeOf({ channel }: Part, view: SoundView | null): number {
  if (!running.peek() || !gainOf(channel)) return BRIEF_FADE;
  if (channel === "ambience" || !view) return SCENE_FADE;
  if (channel === "effects" || !view.music) return view.fade_out;
  return view.music.paused_at === null ? view.music.fade : BRIEF_FADE;
}

function sayUnplayable({ sound }: Part): void {
  if (!unplayable.has(sound)) toast("This browser cannot play a sound. Ask the GM for it as MP3.");
  unplayable.add(sound);
}

function mix(): void {
  const view = sound.peek();
  const due = view ? partsAt(view, serverNow() - delay.peek()) : [];
  const wanted = due.filter(({ channel }) => gainOf(channel) > 0);
  // A stream's page is allowed to start with no gesture, and an interruption may have ended.
  if (wanted.length) output();
  const parts = running.peek() ? wanted : [];
  for (const [key, voice] of voices) {
    if (parts.some((part) => part.key === key)) continue;
    voice.fadeOut(fadeOf(voice.part, view));
    voices.delete(key);
  }
  blocked = parts.length < wanted.length;
  for (const part of parts) {
    const voice = voices.get(part.key) ?? newVoice(part, mix);
    voices.set(part.key, voice);
    const standing = voice.follow(part);
    if (standing === "unplayable") sayUnplayable(part);
    blocked ||= standing === "blocked";
  }
  if (!blocked) {
    dismiss?.();
    dismiss = undefined;
  }
  clearTimeout(timer);
  const ends = parts.filter(({ steady, loop }) => steady && !loop);
  const wait = Math.min(CHECK_SECONDS, ...ends.map(({ seconds, offset }) => seconds - offset));
  if (view) timer = window.setTimeout(check, wait * 1000 + 10);
}

/** The notice waits for a second look, since an output takes a moment to start. */
function check(): void {
  mix();
  if (blocked)
    dismiss ??= toast("Sound is playing. Click or tap anywhere to hear it.", { stays: true });
}

export function startMixing(): void {
  for (const type of GESTURES) {
    addEventListener(
      type,
      () => {
        readyElements();
        if (blocked) mix();
      },
      true,
    );
  }
  effect(() => {
    for (const cause of [sound, delay, running, ...Object.values(LEVELS)]) cause.value;
    untracked(mix);
  });
}
