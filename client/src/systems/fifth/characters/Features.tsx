/** The pages of spells and of features, where a group also adds its own. */
import { BookOpen, Plus, Sparkles } from "lucide-preact";
import type { CharacterView, Feature } from "../../../connection";
import { chooseAgain } from "../../../panels/characters/building/Choosing";
import { Pips } from "../../../panels/characters/building/Pips";
import { mayRebuild } from "../../../panels/characters/building/SheetDialog";
import { orToast } from "../../../panels/characters/building/saving";
import { Button } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { capital } from "../../../ui/words";
import { Credit } from "../Credit";
import { editFeature } from "../FeatureDialog";
import { FeatureEntry } from "../FeatureEntry";
import { Habits } from "../Habits";
import { type Build, buildOf, sheetOf } from "./build";
import { find } from "./Finder";
import { guide } from "./guide";
import { buildSaver } from "./saving";
import { CastingTiles } from "./Vitals";

/** Sources that go without saying. */
const USUAL = ["Cantrips", "Prepared spells"];

type Props = { character: CharacterView };

/** A group's own, or one that was added, just goes. Any other is noted as left out. */
function removing(name: string) {
  return ({ own = [], spells = [], without = [] }: Build): Partial<Build> => {
    if (own.some((one) => one.name === name))
      return { own: own.filter((one) => one.name !== name) };
    if (spells.includes(name)) return { spells: spells.filter((one) => one !== name) };
    return { without: [...without, name] };
  };
}

/** One of the SRD's is replaced by the group's own of the same name. */
function editOwn(character: CharacterView, start: Feature): void {
  const save = buildSaver(character);
  editFeature(start, (feature) =>
    save(({ own = [], without = [] }) => ({
      own: [...own.filter(({ name }) => name !== start.name && name !== feature.name), feature],
      without: without.filter((name) => name !== feature.name),
    })),
  );
}

function Entries({ character, features }: Props & { features: Feature[] }) {
  const sheet = sheetOf(character);
  const own = buildOf(sheet)?.own?.map(({ name }) => name) ?? [];
  return (
    <div>
      {features.map((feature) => {
        const { name } = feature;
        const source = own.includes(name) ? "Our own" : sheet.workings[`sources.${name}`];
        const pool = character.creature.pools?.find((one) => one.name === (feature.pool || name));
        const school = feature.spell?.school && capital(feature.spell.school);
        const note = [
          school,
          !USUAL.includes(source ?? "") && source,
          pool && `${pool.left} of ${pool.most} left`,
        ].filter(Boolean);
        return (
          <FeatureEntry key={name} feature={feature} note={note.join(" · ")}>
            {mayRebuild(character) && (
              <>
                <Button
                  small
                  aria-label={`Edit ${name}`}
                  onClick={() => editOwn(character, feature)}
                >
                  Edit
                </Button>
                <Button
                  small
                  kind="danger"
                  aria-label={`Remove ${name}`}
                  onClick={() => orToast(buildSaver(character)(removing(name)))}
                >
                  Remove
                </Button>
              </>
            )}
          </FeatureEntry>
        );
      })}
    </div>
  );
}

function Choose({ character, children }: Props & { children: string }) {
  if (!buildOf(sheetOf(character)) || !character.approved) return null;
  return (
    <Button small icon={BookOpen} onClick={() => chooseAgain(guide, character)}>
      {children}
    </Button>
  );
}

export function Spells({ character }: Props) {
  const spells = sheetOf(character).features.filter(({ spell }) => spell);
  const levelOf = ({ spell }: Feature) => spell?.level ?? 0;
  const slotsAt = (level: number) =>
    character.creature.pools?.find(({ name }) => name === `Level ${level} slots`);
  const add = () =>
    find("spells", ({ name }) =>
      buildSaver(character)(({ spells = [], without = [] }) => ({
        spells: [...new Set([...spells, name])],
        without: without.filter((one) => one !== name),
      })),
    );
  const own: Feature = { name: "", kind: "spell", spell: { level: 1 }, magical: true };
  return (
    <>
      <CastingTiles character={character} />
      <div class="row">
        {spells.length > 0 && <Choose character={character}>Prepare spells</Choose>}
        {mayRebuild(character) && (
          <>
            <Button small icon={Plus} onClick={add}>
              Add a spell
            </Button>
            <Button small icon={Plus} onClick={() => editOwn(character, own)}>
              Add your own spell
            </Button>
          </>
        )}
      </div>
      {!spells.length && <Empty icon={Sparkles} title="No spells" />}
      {Array.from({ length: 10 }, (_, level) => {
        const [here, slots] = [spells.filter((one) => levelOf(one) === level), slotsAt(level)];
        if (!here.length && !slots) return null;
        const title = level ? `Level ${level}` : "Cantrips";
        return (
          <section key={level} aria-label={title}>
            <header class="row">
              <h3>{title}</h3> {slots && <Pips {...slots} />}
            </header>
            <Entries character={character} features={here} />
          </section>
        );
      })}
      <Credit />
    </>
  );
}

export function Features({ character }: Props) {
  const sheet = sheetOf(character);
  const features = sheet.features.filter(({ spell, kind }) => !spell && kind !== "item");
  const isWeapon = ({ kind }: Feature) => kind === "weapon";
  const without = buildOf(sheet)?.without ?? [];
  const restore = (name: string) =>
    orToast(
      buildSaver(character)((build) => ({ without: build.without?.filter((one) => one !== name) })),
    );
  return (
    <>
      <div class="row">
        <Choose character={character}>Change choices</Choose>
        {mayRebuild(character) && (
          <>
            <Button
              small
              icon={Plus}
              onClick={() => editOwn(character, { name: "", kind: "class" })}
            >
              Add your own feature
            </Button>
            {without.map((name) => (
              <Button key={name} small kind="quiet" onClick={() => restore(name)}>
                Bring back {name}
              </Button>
            ))}
          </>
        )}
      </div>
      <h3>Features, traits and feats</h3>
      <Entries character={character} features={features.filter((one) => !isWeapon(one))} />
      <h3>Attacks</h3>
      <Entries character={character} features={features.filter(isWeapon)} />
      {character.token && <Habits id={character.token} body={character.creature} />}
      <Credit />
    </>
  );
}
