import {
  Bell,
  BookOpen,
  CaseUpper,
  Command,
  Keyboard,
  LibraryBig,
  type LucideIcon,
  Menu,
  Smartphone,
  Sparkles,
  SunMoon,
  Volume2,
} from "lucide-preact";
import { page } from "../../connection";
import { showVolumes } from "../../sound";
import { showSwitches } from "../../stage";
import { Button, IconButton } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { addKey, keyName, letterKeys, switchLetterKeys } from "../../ui/keys";
import { hasRulebook, rulesUrl } from "../../ui/RuleLink";
import { shown } from "../../ui/slots";
import { switchTheme, theme } from "../../ui/theme";
import { KeySheet } from "../help/KeySheet";
import { Palette } from "../help/Palette";
import { OtherDevice } from "../people/OtherDevice";
import { sound, switchSound } from "../turn/calling";
import "./masthead.css";

interface Item {
  label: string;
  icon: LucideIcon;
  key?: string;
  run(): void;
  when?(): boolean;
  /** A switch says how it stands, and leaves the menu open. */
  state?(): string;
}

const ALL_ITEMS: Item[] = [
  {
    label: "Find a command",
    icon: Command,
    key: "mod+k",
    run: () => openDialog((close) => <Palette close={close} />),
  },
  {
    label: "Show the keys",
    icon: Keyboard,
    key: "?",
    run: () => openDialog((close) => <KeySheet close={close} />),
  },
  {
    label: "Read the rules",
    icon: BookOpen,
    run: () => open(rulesUrl(), "rules"),
    when: hasRulebook,
  },
  {
    label: "Switch the theme",
    icon: SunMoon,
    run: switchTheme,
    state: () => theme.value,
  },
  { label: "Set the volume", icon: Volume2, run: showVolumes },
  { label: "Switch dice, effects and weather", icon: Sparkles, run: showSwitches },
  {
    label: "Switch the turn’s sound",
    icon: Bell,
    run: switchSound,
    state: () => sound.value,
  },
  {
    label: "Switch where letter keys work",
    icon: CaseUpper,
    run: switchLetterKeys,
    state: () => letterKeys.value,
  },
  {
    label: "Open on another device",
    icon: Smartphone,
    run: () => openDialog((close) => <OtherDevice close={close} />),
  },
  { label: "Go to your campaigns", icon: LibraryBig, run: () => location.assign("/") },
];

// A spectator has no turn.
const ITEMS = ALL_ITEMS.filter(({ run }) => page.role !== "spectator" || run !== switchSound);

export function addMenuKeys(): void {
  for (const { label, key, run, when } of ITEMS)
    addKey({ label, key, run, when, group: "The table" });
}

function TableMenu({ close }: { close(): void }) {
  return (
    <Dialog title={page.name} onClose={close}>
      <div class="list table-menu">
        {shown(ITEMS).map(({ label, icon, key, run, state }) => (
          <Button
            key={label}
            kind="quiet"
            class="listed"
            icon={icon}
            onClick={() => {
              if (!state) close();
              setTimeout(run);
            }}
          >
            <span>{label}</span>
            {key && <kbd>{keyName(key)}</kbd>}
            {state && <small class="badge">{state()}</small>}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Masthead() {
  return (
    <>
      <IconButton
        icon={Menu}
        label="Menu"
        onClick={() => openDialog((close) => <TableMenu close={close} />)}
      />
      <h1>{page.name}</h1>
    </>
  );
}
