import { view } from "../../connection";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Segments as Tabs } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { bound, Hint } from "../parts";
import { order } from "../table";
import { abandon, closePolygon, points, reveal, shape, width } from "./painting";

const KINDS = [
  ["sight", "By sight"],
  ["hand", "By hand"],
  ["none", "None"],
] as const;
const ABOUT = {
  sight: "Each side sees what its creatures see, and remembers it.",
  hand: "Players see only what you reveal. Best for a map with no walls.",
  none: "Players see everything but what you cover.",
};
const HOW = {
  rectangle: "Drag a box.",
  polygon: "Click each corner, then the first again.",
  room: "Click inside a room. Its walls and doors are the edge.",
};

export function FogOptions() {
  const mode = view.value?.fog?.mode ?? "sight";
  const everything = (reveal: boolean) =>
    order({ type: "paint_fog", reveal, area: { shape: "all" } });
  return (
    <>
      <Tabs
        label="Kind of fog"
        value={mode}
        options={KINDS}
        onChange={(mode) => order({ type: "set_fog", mode })}
      />
      <Hint>{ABOUT[mode]}</Hint>
      <hr />
      <Tabs label="Paint to" options={choices("reveal", "cover")} {...bound(reveal)} />
      <Tabs
        label="Shape"
        value={shape.value}
        options={choices("brush", "rectangle", "polygon", "room")}
        onChange={(next) => {
          abandon();
          shape.value = next;
        }}
      />
      {shape.value === "brush" ? (
        <Field label={`Brush: ${width.value * 5} ft wide`}>
          <input
            type="range"
            min={1}
            max={12}
            value={width.value}
            onInput={(event) => {
              width.value = event.currentTarget.valueAsNumber;
            }}
          />
        </Field>
      ) : (
        <Hint>{HOW[shape.value]}</Hint>
      )}
      {shape.value === "polygon" && points.value.length > 2 && (
        <Button small kind="primary" onClick={closePolygon}>
          Close the polygon
        </Button>
      )}
      <hr />
      <div class="gm-pair">
        <Button small onClick={() => everything(true)}>
          Reveal all
        </Button>
        <Button small onClick={() => everything(false)}>
          Cover all
        </Button>
      </div>
      <Button small onClick={() => order({ type: "reset_fog" })}>
        Reset the fog
      </Button>
      <Hint>Resetting forgets what was painted and explored.</Hint>
    </>
  );
}
