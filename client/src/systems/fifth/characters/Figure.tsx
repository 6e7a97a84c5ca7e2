/** Where a figure comes from, and setting it by hand. */
import { useState } from "preact/hooks";
import type { CharacterView } from "../../../connection";
import { mayEdit } from "../../../panels/characters/editing";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { NumberField, Problem } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { type Build, buildOf, sheetOf } from "./build";
import { buildSaver, draftOf, wordsOf } from "./saving";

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
  return ({ overrides = {} }: Build): Partial<Build> => {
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
  const [save] = useState(() => buildSaver(character));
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
        hint="It stays so at later levels, whatever the gear."
        required
        value={typed}
        onChange={setTyped}
      />
      {reason && <Problem>{reason}</Problem>}
    </Form>
  );
}

export function openFigure(character: CharacterView, figure: Figure): void {
  const sheet = sheetOf(character);
  openDialog((close) => (
    <Dialog title={figure.name} onClose={close}>
      <p class="working">
        {sheet.workings[figure.place] ?? "As the sheet gives it"} = <b>{figure.value}</b>
      </p>
      {buildOf(sheet) && mayEdit(character) && (
        <Override character={character} figure={figure} close={close} />
      )}
    </Dialog>
  ));
}
