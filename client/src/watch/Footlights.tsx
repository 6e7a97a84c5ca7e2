import { Commentary } from "./commentary/Commentary";
import { ReplayBar } from "./replay/ReplayBar";
import { SummaryOffer } from "./summary/Offer";
import "./footlights.css";

/** The foot of the screen, for whoever is only watching. */
export function Footlights() {
  return (
    <div class="footlights">
      <SummaryOffer />
      <Commentary />
      <ReplayBar />
    </div>
  );
}
