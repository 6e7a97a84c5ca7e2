import { Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BaseSheet, FreeSheet } from "../../connection";
import type { Values } from "../../forms/schema";
import { Button, IconButton } from "../../ui/Button";
import { Field, NumberField, SelectField, TextField } from "../../ui/Field";
import { DistanceField } from "./DistanceField";
import { type Entry, folded, mostsOf, numbersOf, rollsOf, template, textsOf } from "./values";

type Group = "numbers" | "bars" | "rolls" | "texts";

const KINDS: Record<Group, [label: string, start: number | string]> = {
  numbers: ["Number", 0],
  bars: ["Bar", 10],
  rolls: ["Roll", "1d6"],
  texts: ["Text", ""],
};

/** Adds a field that only this sheet has. */
function OwnField({ taken, add }: { taken: string[]; add(group: Group, name: string): void }) {
  const [[name, setName], [group, setGroup]] = [useState(""), useState<Group>("numbers")];
  const isTaken = taken.some((each) => folded(each) === folded(name));
  const submit = () => {
    if (!name.trim() || isTaken) return;
    add(group, name.trim());
    setName("");
  };
  return (
    <div class="free-row">
      <TextField
        label="A field of its own"
        placeholder="its name"
        maxLength={80}
        error={isTaken ? "The sheet already has that." : null}
        value={name}
        onChange={setName}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          submit();
        }}
      />
      <SelectField<Group>
        label="Kind"
        value={group}
        options={Object.entries(KINDS).map(([each, [label]]) => [each as Group, label])}
        onChange={setGroup}
      />
      <Button icon={Plus} disabled={!name.trim() || isTaken} onClick={submit}>
        Add
      </Button>
    </div>
  );
}

export function SheetFields(props: { sheet: BaseSheet; change(part: Values): void }) {
  const [sheet, change] = [props.sheet as FreeSheet, props.change];
  const put = (group: Group, key: string, value?: number | string) => {
    const others = Object.entries(sheet[group] ?? {});
    const kept = Object.fromEntries([...others, [key, value]]);
    if (value === undefined) delete kept[key];
    change({ [group]: kept });
  };
  const listed = <T,>(group: Group, all: Entry<T>[], box: (entry: Entry<T>) => ComponentChildren) =>
    all.map((entry) => (
      <div key={`${group} ${entry.key}`} class="free-row">
        {box(entry)}
        {entry.usual === undefined && (
          <IconButton
            icon={X}
            label={`Remove ${entry.name}`}
            onClick={() => put(group, entry.key)}
          />
        )}
      </div>
    ));
  const figure = (group: Group, min?: number) => (entry: Entry<number>) => (
    <NumberField
      label={entry.name}
      min={min}
      value={entry.value}
      onChange={(value) => put(group, entry.key, value ?? entry.usual ?? 0)}
    />
  );
  const distance = (name: "speed" | "darkvision" | "torch", label: string, usual = 0) => (
    <DistanceField
      label={label}
      feet={sheet[name] ?? usual}
      onChange={(feet) => change({ [name]: feet })}
    />
  );
  const [bars, numbers] = [mostsOf(sheet), numbersOf(sheet)];
  const [rolls, texts] = [rollsOf(sheet), textsOf(sheet)];
  const { health_name } = template();
  return (
    <>
      <h3>Bars, when full</h3>
      <div class="fields">
        <NumberField
          label={health_name}
          min={1}
          value={sheet.max_health ?? 10}
          onChange={(most) => change({ max_health: most ?? 10 })}
        />
        {listed("bars", bars, figure("bars", 0))}
      </div>
      {numbers.length > 0 && <h3>Numbers</h3>}
      <div class="fields">{listed("numbers", numbers, figure("numbers"))}</div>
      {rolls.length > 0 && <h3>Rolls</h3>}
      <div class="fields wider">
        {listed("rolls", rolls, ({ name, key, value, usual }) => (
          <TextField
            label={name}
            maxLength={200}
            required={usual === undefined}
            placeholder={usual}
            value={Object.hasOwn(sheet.rolls ?? {}, key) ? value : ""}
            onChange={(typed) => put("rolls", key, typed || (usual === undefined ? "" : undefined))}
          />
        ))}
      </div>
      {listed("texts", texts, ({ name, key, value }) => (
        <Field label={name}>
          <textarea
            rows={2}
            maxLength={4000}
            value={value}
            onInput={(event) => put("texts", key, event.currentTarget.value)}
          />
        </Field>
      ))}
      <OwnField
        taken={[
          health_name,
          ...[...bars, ...numbers, ...rolls, ...texts].flatMap(({ name, key }) => [name, key]),
        ]}
        add={(group, name) => put(group, name, KINDS[group][1])}
      />
      <h3>Speed and sight</h3>
      <div class="fields">
        {distance("speed", "Speed", 30)}
        {distance("darkvision", "Darkvision")}
        {distance("torch", "Carried light")}
      </div>
    </>
  );
}
