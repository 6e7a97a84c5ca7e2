/** The fifth edition's part of the action bar, and of aiming. */
import type { Playing } from "../../playing";
import { FeatureChoices } from "./FeatureChoices";
import { tucked } from "./features";
import { Legendary } from "./Legendary";
import { Lists } from "./Lists";
import { Means } from "./Means";
import { paintPicks } from "./painting";
import { withPicks } from "./picks";
import "./playing.css";

export const playing: Playing = {
  bar: { Means, Lists, tucked },
  picking: { Choices: FeatureChoices, amend: withPicks, paint: paintPicks },
  prompts: { legendary: Legendary },
};
