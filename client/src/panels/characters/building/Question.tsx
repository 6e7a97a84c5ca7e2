/** One choice of a build: its options as ticks, each with its text. */
import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { BuildOption, BuildQuestion } from "../../../connection";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { RulesText } from "../../../ui/RulesText";
import { listed } from "../../../ui/words";
import { type Guide, isOpen } from "./guide";

const LONG_LIST = 18;

interface QuestionProps {
  guide: Guide;
  question: BuildQuestion;
  /** Earlier picks. They stay, unless the question is one that can be changed. */
  kept?: string[];
  answer(id: string, names?: string[]): void;
}

function About({ option, children }: { option: BuildOption; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={`Read about ${option.name}`}>Read</summary>
      {open && (children || <RulesText text={option.text} />)}
    </details>
  );
}

/** Score increases, of which one may be picked more than once. */
function Increases({ question, kept = [], answer }: QuestionProps) {
  const { id, options, chosen } = question;
  const times = (names: string[], name: string) => names.filter((one) => one === name).length;
  return (
    <div class="build-options">
      {options.map(({ name }) => (
        <div key={name} class={classes("build-option stepper", chosen.includes(name) && "chosen")}>
          <b>{name}</b>
          <IconButton
            icon={Minus}
            label={`Less ${name}`}
            disabled={times(chosen, name) <= times(kept, name)}
            onClick={() => answer(id, chosen.toSpliced(chosen.indexOf(name), 1))}
          />
          +{times(chosen, name)}
          <IconButton
            icon={Plus}
            label={`More ${name}`}
            disabled={!isOpen(question) || times(chosen, name) >= 2}
            onClick={() => answer(id, [...chosen, name])}
          />
        </div>
      ))}
    </div>
  );
}

function Ticks({ guide, question, kept = [], answer }: QuestionProps) {
  const { id, title, count, options, chosen, changeable } = question;
  const [words, setWords] = useState("");
  const group = useId();
  const locked = changeable ? [] : kept;
  const spare = [...chosen.filter((one) => !kept.includes(one)), ...chosen].find(
    (one) => !locked.includes(one),
  );
  function toggle(name: string): void {
    const leaving = chosen.includes(name) ? name : isOpen(question) ? null : spare;
    const rest = chosen.filter((one) => one !== leaving);
    answer(id, leaving === name ? rest : [...rest, name]);
  }
  const wanted = words.trim().toLowerCase();
  const found = options.filter(({ name, hint, group }) =>
    `${name} ${hint ?? ""} ${group ?? ""}`.toLowerCase().includes(wanted),
  );
  const headings = [...new Set(found.map((one) => one.group))];
  const isLong = options.length > LONG_LIST;
  const isOrigin = guide.origins.includes(id);
  const tick = (option: BuildOption) => {
    const { name, hint, text } = option;
    const more = guide.optionText?.(question, option);
    return (
      <div key={name} class={classes("build-option", chosen.includes(name) && "chosen")}>
        <label>
          <input
            type={count === 1 ? "radio" : "checkbox"}
            name={group}
            checked={chosen.includes(name)}
            disabled={locked.includes(name) || (!isOpen(question) && !spare)}
            onChange={() => toggle(name)}
          />
          <span>
            <b>{name}</b> {hint && <small class="soft">{hint}</small>}
          </span>
        </label>
        {!isOrigin && (text || more) && <About option={option}>{more}</About>}
      </div>
    );
  };
  return (
    <>
      {count > 1 && (
        <small class="soft">
          {chosen.length ? `${listed(chosen)}.` : "Nothing is chosen."}
          {!isOpen(question) && spare && ` Another takes the place of ${spare}.`}
        </small>
      )}
      {isLong && (
        <input
          type="search"
          aria-label={`Search ${title}`}
          placeholder="Search"
          value={words}
          onInput={({ currentTarget }) => setWords(currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div class={classes("build-options", isLong && "long")}>
        {headings.flatMap((heading) => [
          headings.length > 1 && <h4 key={`${heading}`}>{heading}</h4>,
          ...found.filter((one) => one.group === heading).map(tick),
        ])}
        {!found.length && <p class="soft">Nothing matches.</p>}
      </div>
      {isOrigin && <RulesText text={options.find(({ name }) => name === chosen[0])?.text} />}
    </>
  );
}

export function Question(props: QuestionProps) {
  const { question, kept = [], answer } = props;
  const { id, title, count, chosen, repeats, changeable } = question;
  const locked = changeable ? [] : kept;
  return (
    <fieldset class="build-question" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {(count > 1 || isOpen(question)) && (
          <span class={classes("badge", isOpen(question) && "unanswered")}>
            {chosen.length} of {count}
          </span>
        )}
        {count > 1 && (
          <Button
            small
            kind="quiet"
            onClick={() => answer(id, isOpen(question) ? question.suggested : locked)}
          >
            {isOpen(question) ? "Choose for me" : "Clear"}
          </Button>
        )}
      </header>
      {repeats ? <Increases {...props} /> : <Ticks {...props} />}
    </fieldset>
  );
}
