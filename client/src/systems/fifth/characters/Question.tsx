/** One choice of a build: its options as ticks, each with its text. */
import { Minus, Plus } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { BuildOption, BuildQuestion, BuildSearch } from "../../../connection";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { listed } from "../../../ui/words";
import { JudgedMark, RulesText } from "../FeatureEntry";
import { useAnswer } from "./answers";
import { isOpen, ORIGINS } from "./build";

const LONG_LIST = 18;

interface QuestionProps {
  question: BuildQuestion;
  /** Earlier picks. They stay, unless the question is one that can be changed. */
  kept?: string[];
  answer(id: string, names?: string[]): void;
}

/** A spell's text is not among the options, so it is fetched when it is opened. */
function SpellText({ name }: { name: string }) {
  const [answer, problem] = useAnswer<BuildSearch>("characters/search/", {
    kind: "spells",
    q: name,
  });
  const spell = answer?.found[0];
  return (
    <>
      <JudgedMark judged={spell?.judged} />
      <RulesText text={problem ?? spell?.text ?? "Loading…"} />
    </>
  );
}

function About({ option, isSpell }: { option: BuildOption; isSpell: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={`Read about ${option.name}`}>Read</summary>
      {open && (isSpell ? <SpellText name={option.name} /> : <RulesText text={option.text} />)}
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

function Ticks({ question, kept = [], answer }: QuestionProps) {
  const { id, title, step, count, options, chosen, changeable } = question;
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
  const isOrigin = ORIGINS.includes(id);
  const tick = (option: BuildOption) => {
    const { name, hint, text, group: heading = "" } = option;
    const isSpell = step === "spells" && /^(Cantrips|Level \d)/.test(heading);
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
        {!isOrigin && (text || isSpell) && <About option={option} isSpell={isSpell} />}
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
          <span class={classes("badge", isOpen(question) && "judged-mark")}>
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
