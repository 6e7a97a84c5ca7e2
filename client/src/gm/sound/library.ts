/** The campaign's sounds as the GM's panels read them, and adding to them. */
import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type NewSound, serverNow } from "../../connection";
import { openTab } from "../../ui/slots";
import { toast } from "../../ui/toast";
import { reasonFor } from "../failures";
import { sendFile } from "../jobs/files";
import { gm } from "../table";

export const SOUND_FILES = "audio/*,.mp3,.ogg,.oga,.opus,.flac,.wav";

const byName = <T extends { name: string }>(all: Record<string, T> = {}) =>
  Object.entries(all).sort(([, a], [, b]) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );

export const desk = computed(() => gm.value?.sound);
export const sounds = computed(() => byName(desk.value?.sounds));
export const playlists = computed(() => byName(desk.value?.playlists));
export const soundOptions = () => sounds.value.map(([id, { name }]) => [id, name] as const);
export const nameOf = (id: string) => desk.value?.sounds[id]?.name ?? "A deleted sound";

export const isSound = ({ type, name }: File) =>
  type.startsWith("audio/") || /\.(mp3|og[ga]|opus|flac|wav)$/i.test(name);

/** Such as 3:07. */
export function clock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The server's clock. While `ticking`, the component is drawn again twice a second. */
export function useNow(ticking: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = ticking ? window.setInterval(() => tick(Date.now()), 500) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return serverNow();
}

let sending: Promise<unknown> = Promise.resolve();

/** Files are sent one at a time, and one that is refused does not stop the rest. */
export function addSound(file: File): void {
  openTab.value = "sound";
  sending = sending
    .then(() => sendFile<NewSound>("sounds/", file))
    .catch((error) => toast(`${file.name}: ${reasonFor(error)}`, { kind: "danger", stays: true }));
}
