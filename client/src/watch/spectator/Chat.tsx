import { MessagesSquare } from "lucide-preact";
import { type EventView, live } from "../../connection";
import { Lines } from "../../panels/log/Lines";
import { MessageBox } from "../../panels/log/MessageBox";
import { readAside } from "../../panels/log/reading";
import { Empty } from "../../ui/Empty";

export const chatIsOn = () => live.value?.view.spectating.chat ?? false;
export const isAside = ({ type, kind }: EventView) => type === "chat" && kind === "spectators";

export function Chat() {
  return (
    <>
      <Lines label="Messages" keep={isAside}>
        <Empty icon={MessagesSquare} title="Nobody has spoken">
          Say hello. Spectators and the GM read this; the players do not.
        </Empty>
      </Lines>
      <MessageBox placeholder="Say something" commandFor={readAside} />
    </>
  );
}
