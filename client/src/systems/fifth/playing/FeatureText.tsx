import type { Feature } from "../../../connection";
import { RulesText } from "../../../ui/RulesText";

/** Its text as it is written, and what the table leaves to the GM. */
export function FeatureText({ feature }: { feature?: Feature }) {
  return (
    <>
      {feature?.left_to_gm && <p class="notice">Left to the GM: {feature.left_to_gm}</p>}
      <RulesText text={feature?.text} />
    </>
  );
}
