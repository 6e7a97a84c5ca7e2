/** The built-in looks of things, and the pixels of any look. */
import { signal } from "@preact/signals";
import {
  Armchair,
  Barrel,
  BedSingle,
  Caravan,
  Cog,
  Flame,
  Gem,
  House,
  Landmark,
  LibraryBig,
  type LucideIcon,
  Package,
  Sparkles,
  TreeDeciduous,
  Utensils,
  Vault,
} from "lucide-preact";
import { h, render } from "preact";
import { offscreen } from "../drawing/canvas";
import { portraitUrl } from "../portraits";

/** An icon on a plate of that colour. */
export type Look = { icon: LucideIcon; colour: string; round?: boolean };

const WOOD = "#7a5533";
const STONE = "#5d6470";
const CRATE: Look = { icon: Package, colour: WOOD };
const LOOKS = new Map<string, Look>([
  ["icon:crate", CRATE],
  ["icon:table", { icon: Utensils, colour: WOOD }],
  ["icon:chair", { icon: Armchair, colour: WOOD }],
  ["icon:bed", { icon: BedSingle, colour: "#6d4a58" }],
  ["icon:shelves", { icon: LibraryBig, colour: "#5c4029" }],
  ["icon:barrel", { icon: Barrel, colour: WOOD, round: true }],
  ["icon:cart", { icon: Caravan, colour: "#6b5a3a" }],
  ["icon:chest", { icon: Vault, colour: "#8a6418" }],
  ["icon:treasure", { icon: Gem, colour: "#8a6418", round: true }],
  ["icon:brazier", { icon: Flame, colour: "#b4481c", round: true }],
  ["icon:pillar", { icon: Landmark, colour: STONE, round: true }],
  ["icon:tree", { icon: TreeDeciduous, colour: "#35633a", round: true }],
  ["icon:wheel", { icon: Cog, colour: STONE, round: true }],
  ["icon:portal", { icon: Sparkles, colour: "#5b3f9e", round: true }],
  ["icon:roof", { icon: House, colour: "#7d3b2e" }],
]);

export const lookOf = (look: string): Look => LOOKS.get(look) ?? CRATE;

const ICON_SIDE = 192;
const RETRY_MS = 30_000;
const pixels = new Map<string, CanvasImageSource | null>();
const loaded = signal(0);

function iconUrl(look: string): string {
  const holder = document.createElement("div");
  render(h(lookOf(look).icon, { size: ICON_SIDE, color: "#f6efe0", strokeWidth: 1.6 }), holder);
  const svg = new XMLSerializer().serializeToString(holder.firstChild as Node);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** An upload's picture or a look's icon; null until it has loaded, when the board draws again. */
export function pixelsOf(look: string): CanvasImageSource | null {
  void loaded.value;
  if (!pixels.has(look)) {
    pixels.set(look, null);
    const image = new Image();
    image.onload = () => {
      const ctx = offscreen(image.width, image.height);
      ctx.drawImage(image, 0, 0);
      pixels.set(look, ctx.canvas);
      loaded.value++;
    };
    image.onerror = () => setTimeout(() => pixels.delete(look), RETRY_MS);
    image.src = (look.startsWith("upload:") && portraitUrl(look)) || iconUrl(look);
  }
  return pixels.get(look) ?? null;
}
