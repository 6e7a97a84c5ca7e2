import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { allShortcuts, keyName, type Shortcut } from "../../ui/keys";
import "./palette.css";

export function Palette({ close }: { close(): void }) {
  const [typed, setTyped] = useState("");
  const [index, setIndex] = useState(0);
  const words = typed.toLowerCase().trim().split(/\s+/);
  const leads = ({ label }: Shortcut) => +label.toLowerCase().startsWith(words[0] ?? "");
  const found = allShortcuts.value
    .filter((each) => !each.keyOnly && (each.when?.() ?? true))
    .filter(({ label, group }) =>
      words.every((word) => `${label} ${group}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => leads(b) - leads(a) || a.group.localeCompare(b.group));
  useEffect(() => {
    document.getElementById(`command-${index}`)?.scrollIntoView({ block: "nearest" });
  }, [index]);

  function run(shortcut?: Shortcut): void {
    if (!shortcut) return;
    close();
    // Once the dialog has given the focus back, the command is free to move it.
    setTimeout(shortcut.run);
  }
  function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setIndex((index + step + found.length) % (found.length || 1));
    else if (event.key === "Enter") run(found[index]);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Commands" onClose={close}>
      <input
        role="combobox"
        aria-label="Find a command"
        aria-expanded={found.length > 0}
        aria-controls="commands"
        aria-activedescendant={found[index] && `command-${index}`}
        placeholder="What do you want to do?"
        value={typed}
        onKeyDown={steer}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setIndex(0);
        }}
      />
      <div
        id="commands"
        class="commands"
        role="listbox"
        aria-label="Commands"
        hidden={!found.length}
      >
        {found.map((shortcut, at) => (
          <button
            key={`${shortcut.label} ${shortcut.key}`}
            type="button"
            id={`command-${at}`}
            class="quiet"
            role="option"
            tabIndex={-1}
            aria-selected={at === index}
            onClick={() => run(shortcut)}
          >
            <span>{shortcut.label}</span>
            <small class="soft">{shortcut.group}</small>
            {shortcut.key && <kbd>{keyName(shortcut.key)}</kbd>}
          </button>
        ))}
      </div>
      {!found.length && <p class="soft">Nothing has that name. Try fewer letters.</p>}
    </Dialog>
  );
}
