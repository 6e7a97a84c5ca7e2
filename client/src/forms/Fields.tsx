/** The controls of a record, generated from its schema, which must have been `expanded`. */
import { createContext, Fragment } from "preact";
import { useContext } from "preact/hooks";
import { systemClient } from "../systems";
import { Toggle } from "../ui/Field";
import { Within } from "../ui/faults";
import {
  type BoxProps,
  ChoiceBox,
  NumberBox,
  RowOfNumbers,
  TextBox,
  ToggleBox,
  Words,
} from "./boxes";
import { EntryList } from "./EntryList";
import { NamedValues } from "./NamedValues";
import {
  applies,
  entryOf,
  fieldsOf,
  isGiven,
  isNumber,
  isRecord,
  kindsOf,
  type Schema,
  type Values,
  type Widget,
} from "./schema";
import { blank, blankOfKind, withEffects } from "./values";
import "./forms.css";

/** Widgets that one form has, besides the system's. */
export const Widgets = createContext<Record<string, Widget>>({});

export interface FieldsProps {
  schema: Schema;
  values: Values;
  /** A field set to `undefined` goes back to its default. */
  change(part: Values): void;
  /** The fields to draw, if not all. */
  names?: string[];
}

/** Its controls are meant for a grid, such as `.fields`. */
export function Fields({ schema, values, change: write, names }: FieldsProps) {
  const widgets = { ...useContext(Widgets), ...systemClient.value?.widgets };
  const change = (part: Values) => write(withEffects(schema, values, part));
  return fieldsOf(schema).map(([name, field]) => {
    const wanted = (names?.includes(name) ?? true) && field["x-widget"] !== "hidden";
    // What a file has set where it does not apply is shown too, so that it can be mended.
    if (!wanted || !(applies(field, schema, values) || isGiven(field, values[name]))) return null;
    const Own = widgets[field["x-widget"] ?? ""];
    return Own ? (
      <Own
        key={name}
        name={name}
        schemas={schema.properties ?? {}}
        values={values}
        change={change}
      />
    ) : (
      <Control
        key={name}
        schema={field}
        place={name}
        needed={schema.required?.includes(name)}
        value={values[name]}
        onChange={(value) => change({ [name]: value })}
      />
    );
  });
}

/** The same under headings. A list or a map that names no group is one by itself. */
export function GroupedFields({ names, ...rest }: FieldsProps) {
  const drawn = fieldsOf(rest.schema).filter(
    ([name, field]) => (names?.includes(name) ?? true) && field["x-widget"] !== "hidden",
  );
  const isLarge = (field: Schema) => entryOf(field) || isRecord(field.items || field);
  const headingOf = (field: Schema) => field["x-group"] ?? (isLarge(field) ? field.title : "");
  const headings = new Set(["", ...drawn.map(([, field]) => headingOf(field))]);
  return [...headings].map((heading) => {
    const under = drawn.filter(([, field]) => headingOf(field) === heading).map(([name]) => name);
    return (
      under.length > 0 && (
        <Fragment key={heading}>
          {heading && <h3 class="form-heading">{heading}</h3>}
          <div class="fields">
            <Fields {...rest} names={under} />
          </div>
        </Fragment>
      )
    );
  });
}

function Control(given: BoxProps) {
  const { schema } = given;
  const props = given as BoxProps<never>; // The schema says what the value is.
  if (schema.discriminator) return <OneOfKinds {...props} />;
  if (schema.properties) return schema.nullable ? <Optional {...props} /> : <Inner {...props} />;
  if (schema.prefixItems) return <RowOfNumbers {...props} />;
  if (schema.items && isRecord(schema.items)) return <EntryList {...props} Entry={Control} />;
  if (schema.items) return <Words {...props} />;
  if (entryOf(schema)) return <NamedValues {...props} Entry={Control} />;
  if (schema.enum) return <ChoiceBox {...props} />;
  if (isNumber(schema)) return <NumberBox {...props} />;
  if (schema.type === "boolean") return <ToggleBox {...props} />;
  return schema.type === "string" ? <TextBox {...props} /> : null;
}

function Inner({
  schema,
  value,
  place = "",
  names,
  onChange,
}: BoxProps<Values> & { names?: string[] }) {
  const values = value ?? (schema.default as Values | undefined) ?? (blank(schema) as Values);
  return (
    <Within place={place}>
      <Fields
        schema={schema}
        names={names}
        values={values}
        change={(part) => onChange({ ...values, ...part })}
      />
    </Within>
  );
}

/** A record that may be left out. It is there while its first box is filled, or a tick is set. */
function Optional(props: BoxProps<Values>) {
  const { schema, value, place, onChange } = props;
  const [[name, first] = ["", {}], ...others] = fieldsOf(schema);
  const whole = { ...(blank(schema) as Values), ...value };
  if (!first.enum && first.type !== "string") {
    return (
      <>
        <Toggle
          label={`${schema.title}`}
          value={!!value}
          onChange={(on) => onChange(on ? whole : undefined)}
        />
        {value && <Inner {...props} />}
      </>
    );
  }
  const outer = { title: schema.title, "x-empty": schema["x-empty"], default: undefined };
  return (
    <>
      <Control
        schema={{ ...first, ...outer, nullable: true }}
        place={`${place}.${name}`}
        value={value?.[name]}
        onChange={(given) => onChange(given == null ? undefined : { ...whole, [name]: given })}
      />
      {value && <Inner {...props} names={others.map(([other]) => other)} />}
    </>
  );
}

/** A tagged union: the choice of its kind, and then that kind's fields. */
function OneOfKinds(props: BoxProps<Values>) {
  const { schema, onChange } = props;
  const value = props.value ?? (schema.default as Values | null | undefined);
  const kinds = kindsOf(schema);
  const tag = value?.[schema.discriminator?.propertyName ?? ""] as string | undefined;
  const kind = kinds.get(tag ?? "");
  return (
    <>
      <ChoiceBox
        schema={{ ...schema, enum: [...kinds.keys()], default: undefined }}
        value={tag}
        onChange={(next) => onChange(next == null ? undefined : blankOfKind(schema, `${next}`))}
      />
      {kind && <Inner {...props} key={tag} schema={kind} value={value} />}
    </>
  );
}
