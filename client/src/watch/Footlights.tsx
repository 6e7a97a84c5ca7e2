import { Commentary } from "./commentary/Commentary";
import { ReplayBar } from "./replay/ReplayBar";
import "./footlights.css";

/** The foot of the screen, for whoever is only watching. */
export function Footlights() {
  return (
    <div class="footlights">
      <Commentary />
      <ReplayBar />
    </div>
  );
}
