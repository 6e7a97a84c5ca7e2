import { useId, useState } from "preact/hooks";
import type { CharacterView } from "../../connection";
import { Button } from "../../ui/Button";
import { NumberField, Problem, TextField } from "../../ui/Field";
import { useChange } from "./sending";

export function Money({ character: { id: character, money } }: { character: CharacterView }) {
  const coins = Object.entries(money);
  const [amount, setAmount] = useState<number | null>(null);
  const [coin, setCoin] = useState(coins[0]?.[0] ?? "gold");
  const [run, reason] = useChange();
  const known = useId();
  const count = (sign: number) => async () => {
    setAmount(null); // At once, so that a double click pays once.
    const by = sign * (amount ?? 0);
    if (!(await run({ type: "change_money", character, coin: coin.trim(), by })).ok)
      setAmount(amount);
  };
  const unready = !amount || amount < 0 || !coin.trim();
  return (
    <section class="stack" aria-label="Money">
      <h3>Money</h3>
      {coins.length === 0 ? (
        <p class="soft">No money yet.</p>
      ) : (
        <dl class="figures">
          {coins.map(([name, held]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{held.toLocaleString()}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="purse">
        <NumberField label="Amount" min={1} value={amount} onChange={setAmount} />
        <TextField label="Coin" list={known} maxLength={80} value={coin} onChange={setCoin} />
        <Button disabled={unready} onClick={count(1)}>
          Gain
        </Button>
        <Button disabled={unready} onClick={count(-1)}>
          Spend
        </Button>
      </div>
      <datalist id={known}>
        {coins.map(([name]) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {reason && <Problem>{reason}</Problem>}
    </section>
  );
}
