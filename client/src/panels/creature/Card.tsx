import { batch } from "@preact/signals";
import { Eye, X } from "lucide-preact";
import { centreOf, selected, tool } from "../../board";
import type { CreatureView } from "../../connection";
import { act } from "../../tools/act";
import { actor, commands, creature, mayAct, ownPrompt, playerOf } from "../../tools/play/actor";
import { arm, armed, spot } from "../../tools/play/choices";
import { laneTo } from "../../tools/play/intent";
import { likelyTargets } from "../../tools/play/targets";
import { Button, IconButton } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { rulesUrl } from "../../ui/RuleLink";
import { remembered } from "../../ui/remembered";
import { cardSections, creatureItems } from "../../ui/slots";
import { capital, counted } from "../../ui/words";
import { type ActionButton, buttons } from "../actions/buttons";
import { Habits } from "../sheet/Habits";
import { Face } from "./Face";
import { Health } from "./Health";
import { SheetFacts } from "./SheetFacts";
import "./card.css";

const CONDITION_RULES: Record<string, string> = {
  braced: "CHARGE-9",
  charged: "CHARGE-2",
  covering: "ATTACK-3",
  dead: "DYING-2",
  dodging: "DODGE-1",
  grappled: "GRAPPLE-2",
  grappling: "GRAPPLE-2",
  grasping: "DYING-1",
  overwatch: "WATCH-1",
  prone: "PRONE-1",
  reeling: "SURPRISE-4",
  restrained: "MOVE-7",
  stealth: "HIDE-3",
  stunned: "TURN-3",
  surprised: "SURPRISE-1",
};

const sheetFold = remembered("sheet", "shut");

/** What the actor can do to this creature. A press shows the preview, which waits for Confirm. */
function Offers({ id, body }: { id: string; body: CreatureView }) {
  if (!mayAct.value || id === actor.value) return null;
  const applies = ({ offer }: ActionButton) =>
    !offer.refusal &&
    (offer.aim === "lane"
      ? laneTo(id)
      : offer.aim === "creature" && likelyTargets(offer).includes(id));
  const aimAt = (button: ActionButton) =>
    batch(() => {
      tool.value = selected.value = null;
      arm(button.id);
      spot.value = { at: centreOf(body), creature: id, pinned: true };
    });
  return (
    <div class="row">
      {buttons.value.filter(applies).map((button) => (
        <Button key={button.id} small icon={button.icon} onClick={() => aimAt(button)}>
          {button.offer.label}
        </Button>
      ))}
    </div>
  );
}

function State({ body: { conditions, death_turns, has_reaction, watch } }: { body: CreatureView }) {
  return (
    <>
      <div class="row conditions">
        {conditions.map((name) => (
          <a key={name} class="badge" href={rulesUrl(CONDITION_RULES[name])} target="rules">
            {capital(name)}
            {name === "grasping" && death_turns != null && `: ${counted(death_turns, "turn")} left`}
          </a>
        ))}
        {has_reaction === false && <span class="badge">Reaction spent</span>}
      </div>
      {watch && (
        <p class="watching">
          <Eye size={16} aria-hidden /> {watch}
        </p>
      )}
    </>
  );
}

export function Card() {
  const id = selected.value;
  const body = creature(id);
  if (!id || !body) return null;
  const player = playerOf(id);
  const items = creatureItems.all.value.filter((item) => item.when?.(id) ?? true);
  const aiming = armed.value || spot.value?.pinned || ownPrompt.value;
  return (
    <section class="creature-card floating" aria-label={`Card of ${body.name}`} hidden={!!aiming}>
      <header>
        <Face of={body} size="large" />
        <div>
          <h2>{body.name}</h2>
          <small class="soft">
            {capital(body.size)} · {player ? `played by ${player}` : body.side}
          </small>
          <Health of={body} />
        </div>
        <IconButton
          icon={X}
          label="Close the card"
          onClick={() => {
            selected.value = null;
          }}
        />
      </header>
      <State body={body} />
      <Offers id={id} body={body} />
      {body.sheet && (
        <Fold title="Sheet" state={sheetFold}>
          <SheetFacts sheet={body.sheet} />
          {commands(id) && (
            <div class="fields">
              <Habits
                value={body.sheet}
                played={body.owner != null}
                change={(habits) => act({ type: "set_habits", actor: id, ...habits })}
              />
            </div>
          )}
        </Fold>
      )}
      {cardSections.all.value.map(({ Section }, index) => (
        <Section key={`${id} ${index}`} id={id} />
      ))}
      <div class="row">
        {items.map(({ label, icon, run, danger }) => {
          const text = typeof label === "string" ? label : label(id);
          return (
            <Button
              key={text}
              small
              icon={icon}
              kind={danger ? "danger" : undefined}
              onClick={() => run(id)}
            >
              {text}
            </Button>
          );
        })}
      </div>
    </section>
  );
}
