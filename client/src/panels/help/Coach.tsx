import { GraduationCap, X } from "lucide-preact";
import { isStill } from "../../connection";
import { IconButton } from "../../ui/Button";
import { advice, stopCoaching } from "./lessons";
import "./coach.css";

export function Coach() {
  if (!advice.value || isStill.value) return null;
  return (
    <section class="coach floating" aria-label="Coaching">
      <GraduationCap size={22} aria-hidden />
      <div>
        <b>{advice.value.title}</b>
        <p role="status">{advice.value.text}</p>
      </div>
      <IconButton icon={X} label="Stop the coaching" onClick={stopCoaching} />
    </section>
  );
}
