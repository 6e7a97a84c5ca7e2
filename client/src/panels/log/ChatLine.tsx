import type { EventView } from "../../connection";
import { Face } from "../creature/Face";
import { Dice } from "./Dice";

const CHANNELS: Record<string, string> = { whisper: "whisper", spectators: "spectator" };

export function ChatLine({ event: { text, kind, speaker, speech } }: { event: EventView }) {
  const { html, portrait, player, emote, rolls = [] } = speech ?? {};
  const channel = CHANNELS[kind ?? ""];
  return (
    <div class="line" data-type="chat" data-kind={kind} data-emote={emote}>
      {portrait != null && (
        <Face
          of={{ name: speaker ?? "", side: player ? "party" : "neutral", portrait }}
          size="small"
        />
      )}
      <p>
        <b>{speaker}</b> {player && <small class="soft">({player})</small>}{" "}
        {channel && <span class="badge">{channel}</span>}{" "}
        {html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : text}
      </p>
      {rolls.map((roll, index) => (
        <p key={index} class="working">
          <Dice roll={roll} />
        </p>
      ))}
    </div>
  );
}
