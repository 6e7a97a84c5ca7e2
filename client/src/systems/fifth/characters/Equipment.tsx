/** The gear that the rules know: equipping it, using it up, and leaving it behind. */
import { Plus } from "lucide-preact";
import type { CharacterView, Command } from "../../../connection";
import { mayRebuild } from "../../../panels/characters/building/SheetDialog";
import { Button } from "../../../ui/Button";
import { Credit } from "../Credit";
import { FeatureEntry } from "../FeatureEntry";
import { buildOf, type Gear, sheetOf } from "./build";
import { find } from "./Finder";
import { countedName, withGear } from "./GearStep";
import { editItem } from "./ItemDialog";
import { buildSaver } from "./saving";

interface Props {
  character: CharacterView;
  /** Sends a command, and shows what came of it. */
  run(command: Command): void;
}

function Piece({ character, run, gear }: Props & { gear: Gear }) {
  const { name, equipped = true, like, bonus } = gear;
  const feature = sheetOf(character).features.find(
    (one) => one.name === (gear.feature?.name ?? name),
  );
  const isUsedUp = feature?.outcomes?.some((one) => one.do === "special" && one.hook === "consume");
  const act = (action: Record<string, unknown>) => () =>
    run({ type: "act_as_character", character: character.id, action });
  const button = (verb: string, action: Record<string, unknown>, kind?: "danger") => (
    <Button small kind={kind} aria-label={`${verb} ${name}`} onClick={act(action)}>
      {verb}
    </Button>
  );
  const target = feature?.aim?.at === "self" ? {} : { target: character.token ?? character.id };
  const kin = like && `${like}${bonus ? ` ${bonus > 0 ? "+" : ""}${bonus}` : ""}`;
  const note = [kin, !isUsedUp && equipped && "Equipped"].filter(Boolean).join(" · ");
  return (
    <div class="entry-row">
      <FeatureEntry feature={{ cost: "passive", ...feature, name: countedName(gear) }} note={note}>
        {(like || gear.feature) && mayRebuild(character) && (
          <Button small aria-label={`Edit ${name}`} onClick={() => editItem(character, gear)}>
            Edit
          </Button>
        )}
        {button("Drop", { type: "drop_gear", item: name }, "danger")}
      </FeatureEntry>
      {isUsedUp
        ? button(gear.feature ? "Use" : "Drink", { type: "use", feature: feature?.name, ...target })
        : button(equipped ? "Put away" : "Equip", {
            type: "equip",
            item: name,
            equipped: !equipped,
          })}
    </div>
  );
}

export function Equipment({ character, run }: Props) {
  const build = buildOf(sheetOf(character));
  if (!build) return null;
  const add = () =>
    find("gear", (option) =>
      buildSaver(character)(({ gear = [] }) => ({ gear: withGear(gear, option) })),
    );
  return (
    <section class="stack" aria-label="Equipment">
      <h3>Weapons, armour and magic</h3>
      <div>
        {build.gear?.map((gear) => (
          <Piece key={gear.name} character={character} run={run} gear={gear} />
        )) ?? <p class="soft">Nothing yet. Loot that the rules know comes here.</p>}
      </div>
      {mayRebuild(character) && (
        <div class="row">
          <Button small icon={Plus} onClick={add}>
            Add equipment
          </Button>
          <Button small icon={Plus} onClick={() => editItem(character)}>
            Add your own item
          </Button>
        </div>
      )}
      <Credit />
    </section>
  );
}
