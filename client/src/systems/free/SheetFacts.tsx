import { Dices } from "lucide-preact";
import { inUnits } from "../../board";
import type { FreeSheet } from "../../connection";
import { Button } from "../../ui/Button";
import type { FactsProps } from "..";
import { numbersOf, rollsOf, template, textsOf } from "./values";

export function SheetFacts({ sheet: given, roll }: FactsProps) {
  const sheet = given as FreeSheet;
  const rollNumber = template().number_roll.trim() ? roll : undefined;
  const distances = { Speed: sheet.speed, Darkvision: sheet.darkvision, Light: sheet.torch };
  const senses = Object.entries(distances).filter(([, feet]) => feet);
  return (
    <div class="free-facts">
      <div class="free-numbers">
        {numbersOf(sheet).map(({ name, value }) => {
          const figure = (
            <>
              <small>{name}</small> <b>{value}</b>
            </>
          );
          return rollNumber ? (
            <button
              key={name}
              type="button"
              title={`Roll ${name}`}
              onClick={() => rollNumber(name)}
            >
              {figure}
            </button>
          ) : (
            <span key={name}>{figure}</span>
          );
        })}
      </div>
      <div class="row">
        {rollsOf(sheet).map(({ name, value }) =>
          roll ? (
            <Button key={name} small icon={Dices} title={value} onClick={() => roll(name)}>
              {name}
            </Button>
          ) : (
            <span key={name} class="badge">{`${name}: ${value}`}</span>
          ),
        )}
      </div>
      {textsOf(sheet).map(
        ({ name, value }) =>
          value && (
            <p key={name}>
              <b>{name}</b> {value}
            </p>
          ),
      )}
      <p class="soft">{senses.map(([name, feet]) => `${name} ${inUnits(feet)}`).join(" · ")}</p>
    </div>
  );
}
