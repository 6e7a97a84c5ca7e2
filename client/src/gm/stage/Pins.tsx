/** All of the scene's pins, which the GM places, drags and opens. */
import { computed, signal } from "@preact/signals";
import { BookOpen, EyeOff, MapIcon, MapPin } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, distance, type Point, windowSize } from "../../board";
import { newId, type Pin, replayed, view } from "../../connection";
import { styleAt, surface } from "../../stage/surface";
import { order } from "../orders";
import { scene } from "../table";
import { openPin } from "./PinDialog";

const SLACK = 6;
const NUDGES: Record<string, Point> = {
  ArrowLeft: [-12, 0],
  ArrowRight: [12, 0],
  ArrowUp: [0, -12],
  ArrowDown: [0, 12],
};

export const placing = signal(false);
export const allPins = computed(() => Object.entries(view.value?.gm?.stage.pins ?? {}));

/** The place that is so many pixels from another, kept on the board. */
function shifted(at: Point, by: Point): Point {
  const along = (axis: 0 | 1) => {
    const moved = at[axis] + by[axis] / (surface.peek()?.step[axis] ?? 1);
    return Math.round(clamp(moved, 0, (scene.peek()?.size[axis] ?? 1) - 0.01) * 100) / 100;
  };
  return [along(0), along(1)];
}

function Marker({ id, pin }: { id: string; pin: Pin }) {
  const [held, setHeld] = useState<Point | null>(null);
  const press = useRef<{ from: Point | null; moved: boolean }>({
    from: null,
    moved: false,
  }).current;
  const Icon = pin.hidden ? EyeOff : pin.scene ? MapIcon : pin.page ? BookOpen : MapPin;
  const drop = async () => {
    press.from = null;
    if (!held) return;
    await order({ type: "edit_pins", put: { [id]: { ...pin, at: held } } });
    setHeld((now) => (now === held ? null : now));
  };
  return (
    <li style={styleAt(held ?? pin.at)}>
      <button
        type="button"
        class="pin gm-pin"
        data-hidden={pin.hidden}
        disabled={!!replayed.value}
        onClick={({ detail }) => (detail && press.moved) || detail > 1 || openPin(id, pin)}
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          Object.assign(press, { from: [clientX, clientY], moved: false });
        }}
        onPointerMove={({ clientX, clientY }) => {
          if (!press.from) return;
          press.moved ||= distance(press.from, [clientX, clientY]) > SLACK;
          if (press.moved)
            setHeld(shifted(pin.at, [clientX - press.from[0], clientY - press.from[1]]));
        }}
        onLostPointerCapture={drop}
        onKeyDown={(event) => {
          const nudge = NUDGES[event.key];
          if (!nudge) return;
          event.stopPropagation();
          setHeld(shifted(held ?? pin.at, nudge));
        }}
        onKeyUp={({ key }) => key in NUDGES && drop()}
      >
        <Icon size={15} aria-hidden /> <span>{pin.label}</span>
      </button>
    </li>
  );
}

/** Covers the scene until it is clicked. From the keyboard, the pin goes in the middle. */
function Placing() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  const stop = () => {
    placing.value = false;
  };
  const place = ({ detail, clientX, clientY }: MouseEvent) => {
    const [left, top] = surface.peek()?.corner ?? [0, 0];
    const [x, y] = detail ? [clientX, clientY] : windowSize.peek().map((side) => side / 2);
    stop();
    openPin(newId(), {
      at: shifted([0, 0], [(x ?? 0) - left, (y ?? 0) - top]),
      label: "",
      page: null,
      scene: null,
      hidden: false,
    });
  };
  return (
    <button
      ref={button}
      type="button"
      class="gm-pin-placing"
      onClick={place}
      onKeyDown={({ key }) => key === "Escape" && stop()}
    >
      <span class="banner floating">Click where the pin goes</span>
    </button>
  );
}

export function Pins() {
  if (!(allPins.value.length || placing.value) || !surface.value) return null;
  return (
    <>
      <ul class="pins" aria-label="Pins">
        {allPins.value.map(([id, pin]) => (
          <Marker key={id} id={id} pin={pin} />
        ))}
      </ul>
      {placing.value && <Placing />}
    </>
  );
}
