import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { railButtons, shown } from "../../ui/slots";
import { FoldButton } from "./FoldButton";
import "./rail.css";

export function Rail() {
  const [folded, setFolded] = useState(true);
  const buttons = shown(railButtons.all.value);
  const open = buttons.find((button) => button.Options && button.active?.());
  if (!buttons.length) return null;
  return (
    <div class="rail-area">
      <nav class={classes("rail floating", !folded && "named")} aria-label="Tools">
        {buttons.map((button, index) => (
          <IconButton
            key={button.label}
            class={index > 0 && button.group !== buttons[index - 1]?.group ? "apart" : undefined}
            icon={button.icon}
            label={button.label}
            detail={button.detail?.()}
            shortcut={button.key}
            pressed={button.active?.()}
            disabled={button.disabled?.()}
            onClick={() => {
              button.run();
              setFolded(true);
            }}
          />
        ))}
        <FoldButton class="rail-fold" label="All the tools" folded={folded} setFolded={setFolded} />
      </nav>
      {open?.Options && (
        <section class="rail-options floating" aria-label={`${open.label} options`}>
          <h2>{open.label}</h2>
          <open.Options key={open.label} />
        </section>
      )}
    </div>
  );
}
