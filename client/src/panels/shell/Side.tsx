import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusBoard, type Point, underPanel, windowSize } from "../../board";
import { page } from "../../connection";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { takeIdleFocus } from "../../ui/focus";
import { openTab, type SideTab, shown, sideTabs, toggleTab } from "../../ui/slots";
import { FoldButton } from "./FoldButton";
import "./side.css";

interface SidePanelProps {
  tab: SideTab;
  /** False for one that was open when the page loaded. */
  asked: boolean;
}

/** Opened from the board by its key, it takes the focus, and gives it back when it is shut. */
function SidePanel({ tab: { id, label, Panel }, asked }: SidePanelProps) {
  const section = useRef<HTMLElement>(null);
  const open = openTab.value === id;
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!open && (focused === document.body || section.current?.contains(focused))) focusBoard();
  }, [open]);
  useEffect(() => {
    if (open && asked) takeIdleFocus(section.current);
  }, [open]);
  const leave = ({ key, target }: KeyboardEvent) => {
    if (key === "Escape" && !(target as Element).closest("input, select, textarea")) focusBoard();
  };
  return (
    <section
      ref={section}
      tabIndex={-1}
      onKeyDown={leave}
      class="side-panel floating"
      aria-label={label}
      hidden={!open}
    >
      <header class="title-bar">
        <h2>{label}</h2>
        <IconButton icon={X} label="Close the panel" onClick={() => toggleTab(id)} />
      </header>
      <div class="side-body">
        <Panel />
      </div>
    </section>
  );
}

/** How much of the window's foot the open panel covers, if it lies across the window. */
function footCovered(side: HTMLElement | null, [width, height]: Point): number {
  const edges = side?.querySelector(".side-panel:not([hidden])")?.getBoundingClientRect();
  return edges && edges.top > 0 && edges.width >= width ? height - edges.top : 0;
}

/** Its children stand between the tabs and the open panel. */
export function Side({ children }: { children?: ComponentChildren }) {
  const tabs = shown(sideTabs.all.value);
  const [folded, setFolded] = useState(true);
  // A panel that has been opened stays mounted, so that a glance at another loses no typing.
  const visited = useRef(new Set<string | null>()).current.add(openTab.value);
  const side = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A GM picks things in a panel to use on the map, which must stay where it was.
    if (page.role !== "gm") underPanel.value = footCovered(side.current, windowSize.value);
  }, [openTab.value, windowSize.value]);
  return (
    <aside ref={side} class="side">
      <nav class="side-tabs floating" aria-label="Panels">
        <div class={classes("side-icons", !folded && "named")}>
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
        </div>
        <FoldButton
          class="side-fold"
          label="All the panels"
          folded={folded}
          setFolded={setFolded}
        />
      </nav>
      {children}
      {tabs
        .filter(({ id }) => visited.has(id))
        .map((tab) => (
          <SidePanel key={tab.id} tab={tab} asked={visited.size > 1} />
        ))}
    </aside>
  );
}
