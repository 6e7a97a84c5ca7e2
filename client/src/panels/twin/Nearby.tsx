/** The board's text twin. */

import { DoorClosed, DoorOpen, LandPlot, Telescope } from "lucide-preact";
import { centreOf, distance, middleOf, type Point, type Square, thingsOf } from "../../board";
import { view } from "../../connection";
import { act } from "../../tools/act";
import { type Door, doors, middleOfDoor } from "../../tools/play/doors";
import { swinging } from "../../tools/play/intent";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { capital } from "../../ui/words";
import { Face } from "../creature/Face";
import { show } from "../creature/show";
import { facts } from "./facts";
import { ThingRow } from "./ThingRow";
import { standpoint, whereabouts } from "./whereabouts";
import { ZoneRow } from "./ZoneRow";

const MOST_DOORS = 8;
const MOST_THINGS = 20;

function DoorRow({ door }: { door: Door }) {
  const Icon = door.state === "open" ? DoorOpen : DoorClosed;
  const swing = swinging(door);
  return (
    <li class="listed">
      <Icon size={20} aria-hidden />
      <span>
        {capital(door.state ?? "closed")} door, {whereabouts(door)}
      </span>
      {swing && !swing.ask && (
        <Button small onClick={() => act(swing.command)}>
          {door.state === "open" ? "Close" : "Open"}
        </Button>
      )}
    </li>
  );
}

export function Nearby() {
  const from = standpoint();
  const away = (point: Point) => distance(point, from ? centreOf(from) : [0, 0]);
  const nearest = (cells: readonly Square[]) =>
    cells.reduce((a, b) => (away(middleOf(b)) < away(middleOf(a)) ? b : a));
  const creatures = Object.entries(view.value?.creatures ?? {});
  if (!creatures.length) {
    return (
      <Empty icon={Telescope} title="Nobody is in sight">
        Whoever your side sees is listed here, nearest first.
      </Empty>
    );
  }
  return (
    <ul class="list">
      {creatures
        .sort(([, a], [, b]) => away(centreOf(a)) - away(centreOf(b)))
        .map(([id, body]) => (
          <li key={id}>
            <button type="button" class="listed quiet" onClick={() => show(id)}>
              <Face of={body} />
              <span>
                <b>{body.name}</b>, <span class="soft">{facts(id, body)}</span>
              </span>
            </button>
          </li>
        ))}
      {doors.value
        .toSorted((a, b) => away(middleOfDoor(a)) - away(middleOfDoor(b)))
        .slice(0, MOST_DOORS)
        .map((door) => (
          <DoorRow key={door.id} door={door} />
        ))}
      {thingsOf(view.value)
        .toSorted((a, b) => away(a.at) - away(b.at))
        .filter(({ id }, rank) => rank < MOST_THINGS || view.value?.loot[id])
        .map((thing) => (
          <ThingRow key={thing.id} thing={thing} />
        ))}
      {view.value?.zones?.map((zone) => (
        <ZoneRow key={`${zone.name} ${zone.cells[0]}`} zone={zone} at={nearest(zone.cells)} />
      ))}
      {view.value?.regions?.map(({ name, cells }) => {
        const at = nearest(cells);
        return (
          <li key={`${name} ${at}`} class="listed">
            <LandPlot size={20} aria-hidden />
            <span>
              {name}, {whereabouts({ at, span: [1, 1] })}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
