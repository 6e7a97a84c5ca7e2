/** A creature's effects and pools, on its card and in words. */
import { EyeOff, Minus, Plus, X } from "lucide-preact";
import { type CreatureView, type EffectView, manifest, type PoolView } from "../../connection";
import { systemClient } from "../../systems";
import { act } from "../../tools/act";
import { commands, isGm } from "../../tools/play/actor";
import { IconButton } from "../../ui/Button";
import { capital, counted } from "../../ui/words";
import "./effects.css";

const UNTIL = { removed: "", next_roll: "next roll", rest: "until a rest" };
const REFILLS: Record<PoolView["refill"], string> = {
  turn: "back each turn",
  round: "back each round",
  combat: "back after a fight",
  short_rest: "back with any rest",
  long_rest: "back with a long rest",
  never: "",
};

/** Such as "+2 to attacks · 3 rounds left". */
function termsOf({ about, rounds, until = "removed" }: EffectView): string {
  const lasts = rounds == null ? UNTIL[until] : `${counted(rounds, "round")} left`;
  return [about, lasts].filter(Boolean).join(" · ");
}

/** One of the system's conditions is listed elsewhere, unless there is more to say of it. */
function effectsOf({ effects = [] }: CreatureView): EffectView[] {
  const declared = manifest.value?.conditions.map(({ name }) => name) ?? [];
  return effects.filter((one) => termsOf(one) || one.secret || !declared.includes(one.name));
}

/** Its conditions, its effects, and the pools that are not full. */
export function stateInWords(body: CreatureView): string[] {
  const effects = effectsOf(body);
  const bare = body.conditions.filter((name) => !effects.some((one) => one.name === name));
  const spent = (body.pools ?? []).filter(({ left, most }) => left < most);
  return [
    ...bare.map(capital),
    ...effects.map((one) => {
      const terms = [termsOf(one), one.secret && "secret"].filter(Boolean).join(" · ");
      return capital(one.name) + (terms && ` (${terms})`);
    }),
    ...spent.map(({ name, left, most }) => `${capital(name)} ${left} of ${most}`),
  ];
}

function Effect({ effect, end }: { effect: EffectView; end?: () => void }) {
  const name = capital(effect.name);
  return (
    <li>
      {effect.secret && <EyeOff size={14} role="img" aria-label="Secret" />}
      <span>
        <b>{name}</b> <small class="soft">{termsOf(effect)}</small>
      </span>
      {end && <IconButton icon={X} label={`End ${name}`} onClick={end} />}
    </li>
  );
}

function Pool({ pool, set }: { pool: PoolView; set?: (left: number) => void }) {
  const [name, { left, most }] = [capital(pool.name), pool];
  return (
    <li>
      <span>
        <b>{name}</b> <small class="soft">{REFILLS[pool.refill]}</small>
      </span>
      {set && (
        <IconButton
          icon={Minus}
          label={`One less of ${name}`}
          disabled={left <= 0}
          onClick={() => set(left - 1)}
        />
      )}
      {left} of {most}
      {set && (
        <IconButton
          icon={Plus}
          label={`One more of ${name}`}
          disabled={left >= most}
          onClick={() => set(left + 1)}
        />
      )}
    </li>
  );
}

export function Effects({ id: target, body }: { id: string; body: CreatureView }) {
  const inCharge = isGm.value && commands(target);
  const end = (name: string) => () => act({ type: "gm_end_effect", targets: [target], name });
  const set = (pool: string) => (left: number) => act({ type: "gm_pool", target, pool, left });
  const effects = effectsOf(body);
  const pools = systemClient.value?.Pools ? [] : (body.pools ?? []);
  return (
    <>
      {effects.length > 0 && (
        <ul class="list effects" aria-label="Effects">
          {effects.map((effect, index) => (
            <Effect
              key={`${index} ${effect.name}`}
              effect={effect}
              end={inCharge ? end(effect.name) : undefined}
            />
          ))}
        </ul>
      )}
      {pools.length > 0 && (
        <ul class="list pools" aria-label="Uses left">
          {pools.map((pool) => (
            <Pool key={pool.name} pool={pool} set={inCharge ? set(pool.name) : undefined} />
          ))}
        </ul>
      )}
    </>
  );
}
