/** What a system's client code may add to the action bar, to aiming and to prompts. */
import type { ComponentType } from "preact";
import type { Painter } from "../board";
import type { ActionButton } from "../panels/actions/buttons";
import type { Intent } from "../tools/play/intent";

export interface Playing {
  bar?: {
    /** Along its top: what is left to spend. */
    Means: ComponentType;
    /** Before More: up to two buttons that open lists of the system's own. */
    Lists: ComponentType;
    /** The buttons that are only in those lists. */
    tucked(all: ActionButton[]): ActionButton[];
  };
  /** For an offer that has `picks`. */
  picking?: {
    /** Above the bar while it is in hand. */
    Choices: ComponentType;
    /** What a click would do, given what it would do without the picks. */
    amend(usual: Intent | null): Intent | null;
    paint: Painter;
  };
  /** By a prompt's kind, more controls inside it. */
  prompts?: Record<string, ComponentType>;
}
