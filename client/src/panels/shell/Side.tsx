import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../../board";
import { IconButton } from "../../ui/Button";
import { takeIdleFocus } from "../../ui/focus";
import { keyName } from "../../ui/keys";
import { caption, inBrackets, panelKits, useGathered } from "../../ui/kits";
import { openTab, type SideTab, shown, sideTabs, toggleTab } from "../../ui/slots";
import "./side.css";

interface SidePanelProps {
  tab: SideTab;
  /** The panels that share its tab, itself among them. */
  fellows: SideTab[];
  /** False for one that was open when the page loaded. */
  asked: boolean;
}

const isOpen = ({ id }: SideTab) => openTab.value === id;
const unreadIn = (tabs: SideTab[]) => tabs.reduce((sum, { badge }) => sum + (badge?.() ?? 0), 0);
const described = (unread: number) => (unread ? `${unread} unread` : undefined);

function Unread({ count }: { count: number }) {
  return count > 0 ? <span class="unread" data-count={Math.min(count, 99)} /> : null;
}

function Fellows({ tabs }: { tabs: SideTab[] }) {
  return (
    <nav class="side-fellows" aria-label="Panels of this tab">
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          aria-label={tab.label}
          aria-pressed={isOpen(tab)}
          aria-description={described(unreadIn([tab]))}
          title={tab.key && `${tab.label} (${keyName(tab.key)})`}
          onClick={() => {
            openTab.value = tab.id;
          }}
        >
          {tab.label}
          <Unread count={unreadIn([tab])} />
        </button>
      ))}
    </nav>
  );
}

/** Opened from the board by its key, it takes the focus, and gives it back when it is shut. */
function SidePanel({ tab: { id, label, Panel }, fellows, asked }: SidePanelProps) {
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
        <h2 class={fellows.length > 1 ? "visually-hidden" : undefined}>{label}</h2>
        {fellows.length > 1 && <Fellows tabs={fellows} />}
        <IconButton icon={X} label="Close the panel" onClick={() => toggleTab(id)} />
      </header>
      <div class="side-body">
        <Panel />
      </div>
    </section>
  );
}

/** Its children stand between the tabs and the open panel. */
export function Side({ children }: { children?: ComponentChildren }) {
  const panels = shown(sideTabs.all.value);
  const tabs = useGathered(panels, panelKits.all.value, isOpen);
  // A panel that has been opened stays mounted, so that a glance at another loses no typing.
  const visited = useRef(new Set<string | null>()).current.add(openTab.value);
  return (
    <aside class="side">
      <nav class="side-tabs floating" aria-label="Panels">
        {tabs.map(({ label, icon, members, isKit, lead }) => (
          <IconButton
            key={label}
            icon={icon}
            label={label}
            detail={isKit ? inBrackets(members) : undefined}
            aria-description={described(unreadIn(members))}
            shortcut={isKit ? undefined : lead.key}
            pressed={isOpen(lead)}
            onClick={() => toggleTab(lead.id)}
          >
            <span class="caption" data-text={caption(label)} />
            <Unread count={unreadIn(members)} />
          </IconButton>
        ))}
      </nav>
      {children}
      {panels
        .filter(({ id }) => visited.has(id))
        .map((tab) => (
          <SidePanel
            key={tab.id}
            tab={tab}
            fellows={tabs.find(({ members }) => members.includes(tab))?.members ?? []}
            asked={visited.size > 1}
          />
        ))}
    </aside>
  );
}
