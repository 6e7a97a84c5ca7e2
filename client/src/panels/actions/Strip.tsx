import { animating } from "../../board";
import { isPhone } from "../../covers";
import { mayAct } from "../../tools/play/actor";
import * as chosen from "../../tools/play/choices";
import { plan } from "../../tools/play/plan";
import { aim, preview } from "../../tools/play/preview";
import { Choices } from "./Choices";
import { guidance } from "./guidance";
import { Notes } from "./Notes";
import { explained } from "./pressing";
import "./strip.css";

/** The line above the action bar: what a click would do, and the choices that bear on it. */
export function Strip() {
  const { title, notes } = guidance();
  const stuck = aim.value === "path" && !preview.value?.reach.length && !plan.value;
  const idle =
    !explained.value && (animating.value || (stuck && mayAct.value && !chosen.legs.value.length));
  if (!title || idle || aim.value === "form") return null;
  return (
    <section class="strip floating" aria-label="Preview">
      <div class="strip-words" tabIndex={isPhone.value && notes.length ? 0 : undefined}>
        <strong>{title}</strong>
        <Notes notes={notes} />
      </div>
      <Choices />
    </section>
  );
}
