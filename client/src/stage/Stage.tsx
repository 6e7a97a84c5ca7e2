import { computed } from "@preact/signals";
import { isOn } from "../board";
import { view } from "../connection";
import { Exhibit } from "./Exhibit";
import { Pins } from "./Pins";
import { Portraits } from "./Portraits";
import { Still } from "./Still";
import { gmParts, still } from "./surface";
import { Weather } from "./Weather";
import "./stage.css";

const weather = computed(() => (isOn("weather") && view.value?.stage?.weather) || null);
const isGms = computed(() => !!view.value?.gm);

export function Stage() {
  const GmPins = isGms.value && gmParts.value?.Pins;
  return (
    <>
      {still.value && <Still {...still.value} />}
      {weather.value && <Weather key={weather.value} kind={weather.value} />}
      {GmPins ? <GmPins /> : <Pins />}
      <Portraits />
      <Exhibit />
    </>
  );
}
