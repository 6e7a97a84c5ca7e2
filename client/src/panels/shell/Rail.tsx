import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { caption, inBrackets, toolKits, useGathered } from "../../ui/kits";
import { type RailButton, railButtons, shown } from "../../ui/slots";
import { FoldButton } from "./FoldButton";
import "./rail.css";

const isActive = (button: RailButton) => button.active?.() ?? false;

function Fellows({ tools }: { tools: RailButton[] }) {
  return (
    <nav class="rail-fellows" aria-label="Tools of this kit">
      {tools.map((tool) => (
        <IconButton
          key={tool.label}
          icon={tool.icon}
          label={tool.label}
          shortcut={tool.key}
          pressed={isActive(tool)}
          onClick={() => isActive(tool) || tool.run()}
        >
          <span class="caption" data-text={caption(tool.label)} />
        </IconButton>
      ))}
    </nav>
  );
}

export function Rail() {
  const [folded, setFolded] = useState(true);
  const buttons = useGathered(shown(railButtons.all.value), toolKits.all.value, isActive);
  const held = buttons.find(({ lead }) => lead.Options && isActive(lead));
  const open = held?.lead;
  // However a tool is taken up, the list of names then makes way for it.
  useEffect(() => setFolded(true), [open?.label]);
  if (!buttons.length) return null;
  return (
    <div class="rail-area">
      <nav class={classes("rail floating", !folded && "named")} aria-label="Tools">
        {buttons.map(({ label, icon, members, isKit, lead }, index) => (
          <IconButton
            key={label}
            class={index > 0 && lead.group !== buttons[index - 1]?.lead.group ? "apart" : undefined}
            icon={icon}
            label={label}
            detail={isKit ? inBrackets(members) : lead.detail?.()}
            shortcut={isKit ? undefined : lead.key}
            pressed={lead.active?.()}
            disabled={lead.disabled?.()}
            onClick={() => {
              lead.run();
              setFolded(true);
            }}
          />
        ))}
        <FoldButton class="rail-fold" label="All the tools" folded={folded} setFolded={setFolded} />
      </nav>
      {open?.Options && (
        <section class="rail-options floating" aria-label={`${open.label} options`}>
          {held?.isKit && <Fellows tools={held.members} />}
          <h2>{open.label}</h2>
          <open.Options key={open.label} />
        </section>
      )}
    </div>
  );
}
