/** The pins that lead to pages. They differ from seat to seat, so they are not in the view. */
import { computed, signal } from "@preact/signals";
import { api, onFrame, type PagePins, page, replayed, view, viewpoint } from "../connection";

export const pagePins = signal<PagePins["pins"]>([]);

export function followPagePins(): void {
  if (page.role === "spectator") return;
  const place = computed(() => {
    const { gm, scene, stage, side } = view.value ?? {};
    const key = scene?.key ?? stage?.still?.key;
    return key && !gm ? [key, side, !replayed.value].join() : null;
  });
  let asked = 0;
  const fetchPins = async () => {
    const turn = ++asked;
    if (!place.peek()) return;
    const answer = await api<PagePins>("pins/", { params: viewpoint() }).catch(() => null);
    if (answer && turn === asked) pagePins.value = answer.pins;
  };
  onFrame("journal", (frame) => frame.page || fetchPins());
  onFrame("handouts", fetchPins);
  onFrame("snapshot", fetchPins);
  place.subscribe(() => {
    pagePins.value = [];
    void fetchPins();
  });
}
