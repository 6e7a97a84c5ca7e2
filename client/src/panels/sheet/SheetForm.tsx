import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BaseSheet } from "../../connection";
import { Fields, GroupedFields, Widgets } from "../../forms/Fields";
import { fieldsOf, type Values, type Widget } from "../../forms/schema";
import { systemClient } from "../../systems";
import { Form } from "../../ui/Form";
import { type Reason, Within } from "../../ui/faults";
import { portraitPicker } from "./portraitPicker";
import { IDENTITY, sheetSchema } from "./summary";
import "./sheet.css";

interface Editing {
  sheet: BaseSheet;
  change(part: Values): void;
}

/** Who it is. `children` are more boxes for the same row. */
function Identity({ sheet, change, children }: Editing & { children?: ComponentChildren }) {
  const names = IDENTITY.filter((name) => name !== "portrait");
  const Picker = portraitPicker.value;
  return (
    <>
      <div class="fields wider">
        <Fields schema={sheetSchema.value} names={names} values={sheet} change={change} />
        {children}
      </div>
      {Picker && (
        <Picker value={sheet.portrait ?? ""} onChange={(portrait) => change({ portrait })} />
      )}
    </>
  );
}

function Rest({ sheet, change }: Editing) {
  const Own = systemClient.value?.SheetFields;
  if (Own) return <Own sheet={sheet} change={change} />;
  const names = fieldsOf(sheetSchema.value).flatMap(([name]) =>
    IDENTITY.includes(name) ? [] : name,
  );
  return <GroupedFields schema={sheetSchema.value} names={names} values={sheet} change={change} />;
}

/** A sheet within a sheet, such as that of a creature that is summoned. */
const InnerSheet: Widget = ({ name, values, change }) => {
  const [open, setOpen] = useState(false);
  const sheet = values[name] as BaseSheet;
  const editing = { sheet, change: (part: Values) => change({ [name]: { ...sheet, ...part } }) };
  return (
    <fieldset class="form-whole stack" aria-label="Its sheet">
      <Within place={name}>
        <Identity {...editing} />
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>The rest of its sheet</summary>
          <div class="stack">{open && <Rest {...editing} />}</div>
        </details>
      </Within>
    </fieldset>
  );
};

export const WIDGETS = { sheet: InnerSheet };

interface SheetFormProps {
  /** Read once: whatever happens at the table afterwards leaves the typing alone. */
  sheet: BaseSheet;
  /** Resolves to the reason why it was not saved, or to null. */
  onSave(sheet: BaseSheet): Promise<Reason | null>;
  onCancel(): void;
  extra?(draft: BaseSheet, change: (part: Values) => void): ComponentChildren;
  /** More buttons, at the left of the footer. */
  buttons?(draft: BaseSheet): ComponentChildren;
}

/** The form for a sheet of the campaign's system, with or without a token. */
export function SheetForm({ sheet, onSave, onCancel, extra, buttons }: SheetFormProps) {
  const [draft, setDraft] = useState(sheet);
  const change = (part: Values) => setDraft((old) => ({ ...old, ...part }));
  if (!systemClient.value) return <p class="soft">Fetching the game’s sheet…</p>;
  return (
    <Form
      class="sheet-form"
      verb="Save"
      buttons={buttons?.(draft)}
      onSubmit={() => onSave(draft)}
      onClose={onCancel}
    >
      <Within place="sheet">
        <Widgets.Provider value={WIDGETS}>
          <Identity sheet={draft} change={change}>
            {extra?.(draft, change)}
          </Identity>
          <Rest sheet={draft} change={change} />
        </Widgets.Provider>
      </Within>
    </Form>
  );
}
