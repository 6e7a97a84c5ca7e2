import { Dialog } from "../../ui/Dialog";
import { allShortcuts, keyName } from "../../ui/keys";
import "./keys.css";

/** A newcomer looks for these first. */
const LEADING = ["Actions", "The board"];

export function KeySheet({ close }: { close(): void }) {
  const groups = new Map(LEADING.map((group) => [group, new Map<string, Set<string>>()]));
  for (const { group, label, key } of allShortcuts.value) {
    if (!key) continue;
    const rows = groups.get(group) ?? new Map<string, Set<string>>();
    groups.set(group, rows.set(label, (rows.get(label) ?? new Set<string>()).add(keyName(key))));
  }
  return (
    <Dialog title="Keys" wide onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="key-sheet" tabIndex={0}>
        {[...groups]
          .filter(([, rows]) => rows.size)
          .map(([group, rows]) => (
            <section key={group}>
              <h3>{group}</h3>
              <dl>
                {[...rows].map(([label, keys]) => (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>
                      {[...keys].map((key) => (
                        <kbd key={key}>{key}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
      </div>
    </Dialog>
  );
}
