import { computed } from "@preact/signals";
import { replayed, view } from "../../connection";
import { act } from "../../tools/act";
import { commands, creature } from "../../tools/play/actor";

export const autoplay = computed(() => (replayed.value ? null : (view.value?.autoplay ?? null)));

export const mayHandOver = (id: string) =>
  !!autoplay.value && (commands(id) || (autoplay.value.no_gm && creature(id)?.side === "party"));

export const handOver = (targets: string[], on: boolean) => act({ type: "hand_over", targets, on });

export const togglePlaying = () => act({ type: "set_autoplay", paused: !autoplay.peek()?.paused });
