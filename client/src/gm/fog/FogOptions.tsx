import { FEET, inUnits } from "../../board";
import { view } from "../../connection";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { Slider } from "../controls/Slider";
import { order } from "../orders";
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
      <Segments
        label="Kind of fog"
        value={mode}
        options={KINDS}
        onChange={(mode) => order({ type: "set_fog", mode })}
      />
      <Hint>{ABOUT[mode]}</Hint>
      <hr />
      <Segments label="Paint to" options={choices("reveal", "cover")} {...bound(reveal)} />
      <Segments
        label="Shape"
        value={shape.value}
        options={choices("brush", "rectangle", "polygon", "room")}
        onChange={(next) => {
          abandon();
          shape.value = next;
        }}
      />
      {shape.value === "brush" ? (
        <Slider
          label={`Brush: ${inUnits(width.value * FEET)} wide`}
          min={1}
          max={12}
          {...bound(width)}
        />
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
      <Hint>
        Resetting forgets what was painted and explored, and takes this scene’s past out of the
        players’ log and replay.
      </Hint>
    </>
  );
}
