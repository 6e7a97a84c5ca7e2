import { FEET, fromUnits, inUnits, MOST_HEIGHT, toUnits, unit } from "../../board";
import { refuse } from "../../ui/refusal";
import { Entry } from "./Entry";

interface Props {
  label: string;
  feet: number;
  least: number;
  onEnter(feet: number): unknown;
}

/** A height, typed in the campaign's unit and kept to the nearest whole cell. */
export function HeightField({ label, feet, least, onEnter }: Props) {
  const enter = (typed: string) => {
    const wanted = Math.round(fromUnits(Number(typed)) / FEET) * FEET;
    if (wanted >= least && wanted <= MOST_HEIGHT) return onEnter(wanted);
    return refuse({ message: `${label} goes from ${inUnits(least)} to ${inUnits(MOST_HEIGHT)}.` });
  };
  return <Entry label={`${label} (${unit()})`} numeric value={toUnits(feet)} onEnter={enter} />;
}
