import { RotateCw, X } from "lucide-preact";
import { IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Field";
import { discard, post, type Unsent, unsent } from "./outbox";

function sendAgain(line: Unsent): void {
  discard(line);
  void post(line.text, line.command);
}

export function UnsentLines() {
  if (!unsent.value.length) return null;
  return (
    <ul class="unsent" aria-label="Not yet sent">
      {unsent.value.map((line) => (
        <li key={line.id} data-waiting={!line.problem}>
          <div>
            <p>{line.text}</p>
            {line.problem ? (
              <Problem>{line.problem}</Problem>
            ) : (
              <small class="soft">Sending… no answer yet</small>
            )}
          </div>
          {line.problem && (
            <>
              <IconButton icon={RotateCw} label="Send again" onClick={() => sendAgain(line)} />
              <IconButton icon={X} label="Discard" onClick={() => discard(line)} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
