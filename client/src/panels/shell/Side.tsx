import { ChevronDown, ChevronUp, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { openTab, shown, sideTabs, toggleTab } from "../../ui/slots";
import "./side.css";

/** Its children stand between the tabs and the open panel. */
export function Side({ children }: { children?: ComponentChildren }) {
  const tabs = shown(sideTabs.all.value);
  const [folded, setFolded] = useState(true);
  // A panel that has been opened stays mounted, so that a glance at another loses no typing.
  const visited = useRef(new Set<string | null>()).current.add(openTab.value);
  return (
    <aside class="side">
      <nav class={classes("side-tabs floating", !folded && "named")} aria-label="Panels">
        {tabs.map(({ id, label, icon, key, badge }) => {
          const unread = badge?.() ?? 0;
          return (
            <IconButton
              key={id}
              icon={icon}
              label={label}
              aria-description={unread ? `${unread} unread` : undefined}
              shortcut={key}
              pressed={openTab.value === id}
              onClick={() => {
                toggleTab(id);
                setFolded(true);
              }}
            >
              {unread > 0 && <span class="unread" data-count={Math.min(unread, 99)} />}
            </IconButton>
          );
        })}
        <IconButton
          class="side-fold"
          icon={folded ? ChevronDown : ChevronUp}
          label="All the panels"
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        />
      </nav>
      {children}
      {tabs
        .filter(({ id }) => visited.has(id))
        .map(({ id, label, Panel }) => (
          <section
            key={id}
            class="side-panel floating"
            aria-label={label}
            hidden={openTab.value !== id}
          >
            <header class="title-bar">
              <h2>{label}</h2>
              <IconButton icon={X} label="Close the panel" onClick={() => toggleTab(id)} />
            </header>
            <div class="side-body">
              <Panel />
            </div>
          </section>
        ))}
    </aside>
  );
}
