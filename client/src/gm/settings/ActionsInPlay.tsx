import { manifest } from "../../connection";
import type { Widget } from "../../forms/schema";
import { Toggle } from "../../ui/Field";
import { capital } from "../../ui/words";

/** The option lists the actions that are left out. A tick is easier to read the other way. */
export const ActionsInPlay: Widget = ({ name, values, change }) => {
  const [actions, unused] = [manifest.value?.actions ?? {}, values[name] as string[]];
  const optional = Object.keys(actions).filter((type) => actions[type]?.optional);
  const offered = [...new Set([...optional, ...unused])];
  if (!offered.length) return null;
  return (
    <fieldset class="form-whole">
      <legend>Actions in play</legend>
      <div class="gm-ticks">
        {offered.map((type) => (
          <Toggle
            key={type}
            label={actions[type]?.label ?? capital(type)}
            value={!unused.includes(type)}
            onChange={(on) =>
              change({ [name]: on ? unused.filter((each) => each !== type) : [...unused, type] })
            }
          />
        ))}
      </div>
    </fieldset>
  );
};
