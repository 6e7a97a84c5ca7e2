import { portraitUrl } from "../../board";
import type { CreatureView } from "../../connection";
import { Portrait } from "../../ui/Portrait";

interface FaceProps {
  of: Pick<CreatureView, "name" | "side" | "portrait">;
  size?: "small" | "medium" | "large";
}

export function Face({ of: { name, side, portrait }, size }: FaceProps) {
  return <Portrait name={name} side={side} src={portraitUrl(portrait)} size={size} />;
}
