/** Where a figure comes from, and setting it by hand. */
import { useState } from "preact/hooks";
import type { BaseSheet, CharacterView } from "../../../connection";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { NumberField, Problem } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { mayEdit } from "../editing";
import { type Build, buildIn, workingsIn } from "./guide";
import "./sheet.css";
import { draftOf, saverOfBuild, wordsOf } from "./saving";

export interface Figure {
  name: string;
  /** Such as `ac` or `skills.stealth`. */
  place: string;
  value: number;
}

export function isOverridden(build: Build | null, place: string): boolean {
  const [field = "", key] = place.split(".");
  const given = build?.overrides?.[field];
  return (key ? (given as Record<string, unknown> | undefined)?.[key] : given) != null;
}

/** With no value, the figure is worked out again. */
function overriding(place: string, value?: number) {
  return ({ overrides = {} }: Build): Build => {
    const [field = "", key] = place.split(".");
    const map = { ...(key ? (overrides[field] as object) : {}), [key ?? ""]: value };
    const whole = key && Object.values(map).some((one) => one != null) ? map : value;
    return { overrides: { ...overrides, [field]: whole } };
  };
}

interface Props {
  character: CharacterView;
  figure: Figure;
  close(): void;
}

function Override({ character, figure: { place, value }, close }: Props) {
  const [typed, setTyped] = useState<number | null>(value);
  const [save] = useState(() => saverOfBuild(character));
  const [reason, setReason] = useState<string | null>(null);
  async function restore(): Promise<void> {
    const refused = await save(overriding(place));
    if (refused) setReason(wordsOf(refused));
    else close();
  }
  const isSet = isOverridden(draftOf(character).build, place);
  return (
    <Form
      verb="Override"
      buttons={isSet && <Button onClick={restore}>Work it out again</Button>}
      onSubmit={() => save(overriding(place, typed ?? undefined))}
      onClose={close}
    >
      <NumberField
        label="Set by hand"
        hint="It stays so as the character advances, whatever the gear."
        required
        value={typed}
        onChange={setTyped}
      />
      {reason && <Problem>{reason}</Problem>}
    </Form>
  );
}

export function openFigure(character: CharacterView, figure: Figure): void {
  const sheet = character.creature.sheet as BaseSheet;
  openDialog((close) => (
    <Dialog title={figure.name} onClose={close}>
      <p class="working">
        {workingsIn(sheet)[figure.place] ?? "As the sheet gives it"} = <b>{figure.value}</b>
      </p>
      {buildIn(sheet) && mayEdit(character) && (
        <Override character={character} figure={figure} close={close} />
      )}
    </Dialog>
  ));
}

interface TileProps extends Figure {
  character: CharacterView;
  /** In place of the bare value. */
  shown?: string;
  /** In place of its working. */
  note?: string;
}

export function Tile({ character, shown, note, ...figure }: TileProps) {
  const sheet = character.creature.sheet as BaseSheet;
  return (
    <button
      type="button"
      class={classes("figure-tile", isOverridden(buildIn(sheet), figure.place) && "by-hand")}
      onClick={() => openFigure(character, figure)}
    >
      <span>{figure.name}</span> <b>{shown ?? figure.value}</b>{" "}
      <small>{note || workingsIn(sheet)[figure.place]}</small>
    </button>
  );
}
