import { Check, Eraser } from "lucide-preact";
import { inUnits, type Tool, tool } from "../../board";
import { role } from "../../connection";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import {
  erasable,
  erase,
  eraser,
  INKS,
  ink,
  labeller,
  labelText,
  pen,
  templateName,
  templateShape,
} from "./pens";
import { pinger } from "./pings";
import { clearRuler, measured } from "./ruler";
import "./options.css";

export const DRAWING_TOOLS = [pen, labeller, eraser];
export const POINTING_TOOLS = [pinger(false), pinger(true)];

function Choice({ label, tools }: { label: string; tools: Tool[] }) {
  return (
    <Segments
      label={label}
      value={tool.value?.name ?? ""}
      options={tools.map(({ name }) => [name, name])}
      onChange={(name) => {
        tool.value = tools.find((each) => each.name === name) ?? null;
      }}
    />
  );
}

function Inks() {
  return (
    <fieldset class="inks" aria-label="Colour">
      {Object.entries(INKS).map(([name, colour]) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          title={name}
          aria-pressed={ink.value === colour}
          style={{ background: colour }}
          onClick={() => {
            ink.value = colour;
          }}
        >
          {ink.value === colour && <Check size={16} aria-hidden />}
        </button>
      ))}
    </fieldset>
  );
}

function EraseAll({ what, shapes }: { what: string; shapes: string[] }) {
  const ids = erasable().flatMap(([id, { drawing }]) =>
    shapes.includes(drawing.shape) ? [id] : [],
  );
  return (
    <Button small icon={Eraser} disabled={!ids.length} onClick={() => erase(ids)}>
      Erase {role.value === "gm" ? "all" : "my"} {what}
    </Button>
  );
}

export function PingOptions() {
  const pulls = tool.value === POINTING_TOOLS[1];
  return (
    <>
      {role.value === "gm" && <Choice label="Kind of ping" tools={POINTING_TOOLS} />}
      <p class="soft">
        {pulls
          ? "Choose a spot, and everybody’s view goes there."
          : "Choose a spot to point it out."}
      </p>
    </>
  );
}

export function RulerOptions() {
  return (
    <>
      <p class="soft">Drag to measure, or choose each corner of a path.</p>
      <div class="row">
        <output class="measured">{inUnits(measured.value)}</output>
        <Button small onClick={clearRuler}>
          Start again
        </Button>
      </div>
    </>
  );
}

export function TemplateOptions() {
  return (
    <>
      <Segments
        label="Shape"
        value={templateShape.value}
        options={[
          ["burst", "Burst"],
          ["cone", "Cone"],
          ["line", "Line"],
        ]}
        onChange={(shape) => {
          templateShape.value = shape;
        }}
      />
      <TextField
        label="Name of the area"
        placeholder="none"
        maxLength={80}
        value={templateName.value}
        onChange={(name) => {
          templateName.value = name;
        }}
      />
      <Inks />
      <p class="soft">Drag from where it starts to as far as it reaches. It stays until erased.</p>
      <EraseAll what="templates" shapes={["burst", "cone", "line"]} />
    </>
  );
}

export function DrawingOptions() {
  return (
    <>
      <Choice label="Draw with" tools={DRAWING_TOOLS} />
      {tool.value === labeller && (
        <TextField
          label="Label text"
          hint="Then choose its place on the map."
          maxLength={80}
          value={labelText.value}
          onChange={(text) => {
            labelText.value = text;
          }}
        />
      )}
      {tool.value === eraser ? (
        <p class="soft">Drag across a line, a label or a template.</p>
      ) : (
        <Inks />
      )}
      <EraseAll what="drawings" shapes={["freehand", "label"]} />
    </>
  );
}
