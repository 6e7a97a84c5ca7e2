import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { type AnyCommand, presence, you } from "../../connection";
import { act } from "../../tools/act";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { MessageBox } from "./MessageBox";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const ROLL = /^\/(r|roll|s|secret)(?:\s+(.*))?$/is;

/** A roll that is meant for anybody less than the whole table goes to the GM alone. */
function commandFor(text: string, to: string): AnyCommand {
  const [, word, dice] = text.match(ROLL) ?? [];
  if (word) return { type: "roll", dice: dice ?? "d20", secret: to !== "all" || /^s/i.test(word) };
  return { type: "chat", text, to: to === "all" ? [] : [Number(to)] };
}

export function Composer() {
  const [to, setTo] = useState("all");
  const [tray, setTray] = useState(false);
  const [secret, setSecret] = useState(false);
  const others = (presence.value?.seats ?? []).filter(({ seat }) => seat !== you.value?.seat);
  const hearers = others.map(({ seat, name }) => [String(seat), `Whisper to ${name}`] as const);
  // A whisper to somebody who has left must fail, not go to the whole table.
  const gone = to !== "all" && !hearers.some(([seat]) => seat === to);

  return (
    <div class="composer" data-in-use={tray || to !== "all"}>
      {tray && (
        <fieldset class="dice-tray" aria-label="Dice">
          {SIDES.map((sides) => (
            <Button
              key={sides}
              small
              onClick={() => act({ type: "roll", dice: `d${sides}`, secret })}
            >
              d{sides}
            </Button>
          ))}
          <Button small aria-pressed={secret} onClick={() => setSecret(!secret)}>
            For the GM alone
          </Button>
        </fieldset>
      )}
      <div class="composer-row composer-choices">
        <Select
          name="Who hears it"
          value={to}
          options={[["all", "To everyone"], ...hearers, ...(gone ? [[to, "Gone"] as const] : [])]}
          onChange={setTo}
        />
        <IconButton icon={Dices} label="Dice" pressed={tray} onClick={() => setTray(!tray)} />
      </div>
      <MessageBox
        placeholder="Say something, or /roll 2d6+3"
        commandFor={(text) => commandFor(text, to)}
      />
    </div>
  );
}
