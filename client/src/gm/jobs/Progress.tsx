import { jobs } from "./store";
import "./jobs.css";

export function Progress() {
  // Several edits that wait behind one slow one are one line.
  const parts = new Map(jobs.value.map(({ value }) => [value.doing, value.part]));
  return (
    <div class="contents" role="status">
      {[...parts].map(([doing, part]) => (
        <label key={doing} class="gm-progress floating">
          {doing}
          {/* Only a new element goes back to having no value. */}
          <progress key={part === undefined} value={part} />
        </label>
      ))}
    </div>
  );
}
