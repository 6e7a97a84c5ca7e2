import type { Power, Save, Sheet, Weapon } from "../../connection";
import { capital, counted, signed } from "../../ui/words";

const phrase = (...parts: unknown[]) => parts.filter(Boolean).join(", ");
const saving = (save?: Save | null) =>
  save && `${capital(save.ability)} DC ${save.dc}${save.half ? " for half" : ""}`;

function weaponFacts({
  kind,
  bonus = 0,
  damage,
  reach,
  range,
  harms,
  save,
  count,
}: Weapon): string {
  return phrase(
    kind === "splash" ? "splash" : `${signed(bonus)} to hit`,
    damage,
    kind === "melee" ? `reach ${reach} ft` : range && `${range.join("/")} ft`,
    harms && `harms only ${harms}`,
    saving(save),
    count != null && `${count} left`,
  );
}

function powerFacts(power: Power): string {
  const { area, bonus, condition, rounds, uses } = power;
  return phrase(
    power.kind === "voidcall" && "VoidCall",
    counted(power.actions ?? 1, power.master ? "Master Action" : "Action"),
    `${power.range} ft`,
    area && `${area.feet}-ft ${area.shape}`,
    bonus != null && `${signed(bonus)} to hit`,
    saving(power.save),
    power.damage,
    power.healing && `heals ${power.healing}`,
    condition && `${capital(condition)}${rounds ? ` for ${counted(rounds, "round")}` : ""}`,
    uses != null && `${uses} left`,
  );
}

export function SheetFacts({ sheet }: { sheet: Sheet }) {
  const figures = Object.entries({
    AC: String(sheet.ac),
    CMD: String(sheet.cmd),
    Speed: String(sheet.speed),
    Fly: sheet.fly_speed,
    Swim: sheet.swim_speed,
  }).filter(([, value]) => value);
  const modifiers = Object.entries(sheet.modifiers ?? {}).filter(([, value]) => value);
  const rest = phrase(
    ...modifiers.map(([name, value]) => `${capital(name)} ${signed(value)}`),
    sheet.darkvision && `Darkvision ${sheet.darkvision} ft`,
    sheet.torch && `Light ${sheet.torch} ft`,
    sheet.minion && "Minion",
    ...[...(sheet.tags ?? []), ...(sheet.traits ?? [])].map(capital),
  );
  const arms = [
    ...(sheet.weapons ?? []).map((weapon) => [weapon.name, weaponFacts(weapon)] as const),
    ...(sheet.powers ?? []).map((power) => [power.name, powerFacts(power)] as const),
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {arms.map(([name, facts]) => (
        <p key={name}>
          <b>{capital(name)}</b> <span class="soft">{facts}</span>
        </p>
      ))}
      {rest && <p class="soft">{rest}</p>}
    </>
  );
}
