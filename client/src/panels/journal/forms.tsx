/** The dialogs that make a page, and that rename, move and share one. */
import { useId, useState } from "preact/hooks";
import { api, type JournalPages, newId, type PageHeading, presence, role } from "../../connection";
import { openDialog } from "../../ui/Dialog";
import { Field, TextField, Toggle, Toggles } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { changePage, reasonAgainst, refresh, useAnswer } from "./store";
import { TEXT_LENGTH } from "./TextBox";

type Naming = { title: string; folder: string };

function NameFields({ value, onChange }: { value: Naming; onChange(value: Naming): void }) {
  const list = useId();
  const folders = new Set(useAnswer<JournalPages>("journal/").data?.pages.map((one) => one.folder));
  return (
    <>
      <TextField
        label="Title"
        required
        maxLength={80}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
      />
      <TextField
        label="Folder"
        hint="Leave it empty, or nest with a slash: Places/Harbour."
        maxLength={200}
        list={list}
        value={value.folder}
        onChange={(folder) => onChange({ ...value, folder })}
      />
      <datalist id={list}>
        {[...folders].filter(Boolean).map((folder) => (
          <option key={folder} value={folder} />
        ))}
      </datalist>
    </>
  );
}

const KINDS = {
  page: { heading: "New page", verb: "Make the page", route: "journal/", folder: "" },
  table: {
    heading: "New random table",
    verb: "Make the table",
    route: "journal/",
    folder: "Tables",
  },
  recap: { heading: "Draft a recap", verb: "Draft it", route: "journal/recap/", folder: "Recaps" },
};
export type Kind = keyof typeof KINDS;
type Making = { kind: Kind; onMade(id: string): void };

function NewPageDialog({ kind, onMade, onClose }: Making & { onClose(): void }) {
  const { heading, verb, route, folder } = KINDS[kind];
  const today = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  const [id] = useState(newId);
  const [naming, setNaming] = useState({
    title: kind === "recap" ? `Recap, ${today}` : "",
    folder,
  });
  const [table, setTable] = useState("");
  const make = async () => {
    await api(route, { body: { id, table, ...naming } });
    refresh();
    onMade(id);
  };
  return (
    <FormDialog
      title={heading}
      verb={verb}
      onSubmit={() => reasonAgainst(make())}
      onClose={onClose}
    >
      <NameFields value={naming} onChange={setNaming} />
      {kind === "table" && (
        <Field
          label="Results"
          hint="One to a line. Paste them from a book or a spreadsheet, with numbers such as 1–3 or without."
        >
          <textarea
            required
            rows={8}
            maxLength={TEXT_LENGTH}
            value={table}
            onInput={(event) => setTable(event.currentTarget.value)}
          />
        </Field>
      )}
      <p class="soft">
        {kind === "recap" && "It tells of the last evening, from what the party knew. "}
        It is private until you share it.
      </p>
    </FormDialog>
  );
}

export function makePage(making: Making): void {
  openDialog((close) => <NewPageDialog {...making} onClose={close} />);
}

function SharingDialog({ heading, onClose }: { heading: PageHeading; onClose(): void }) {
  const [naming, setNaming] = useState({ title: heading.title, folder: heading.folder });
  const [everybody, setEverybody] = useState(heading.everybody);
  const [readers, setReaders] = useState(heading.sharing?.readers ?? []);
  const [editable, setEditable] = useState(heading.sharing?.editable ?? false);
  const others = (presence.value?.seats ?? []).filter((each) =>
    heading.author ? each.seat !== heading.author : each.role !== "gm",
  );
  const save = () => changePage(heading.id, { ...naming, everybody, readers, editable });
  return (
    <FormDialog
      title="Name and sharing"
      verb="Save"
      onSubmit={() => reasonAgainst(save())}
      onClose={onClose}
    >
      <NameFields value={naming} onChange={setNaming} />
      <fieldset class="journal-readers">
        <legend>Share with</legend>
        <Toggle
          label="Everybody"
          hint={role.value === "gm" ? "Players who join later too, but no spectator." : undefined}
          value={everybody}
          onChange={setEverybody}
        />
        {!everybody && (
          <Toggles
            options={others.map(({ seat, name, role }) => [
              seat,
              role === "gm" ? `${name} (GM)` : name,
            ])}
            value={readers}
            onChange={setReaders}
          />
        )}
      </fieldset>
      {(everybody || readers.length > 0) && (
        <Toggle label="They may write in it too" value={editable} onChange={setEditable} />
      )}
    </FormDialog>
  );
}

export function sharePage(heading: PageHeading): void {
  openDialog((close) => <SharingDialog heading={heading} onClose={close} />);
}
