import { Download, Scale, Trash2 } from "lucide-preact";
import { api, apiUrl, manifest, view } from "../../connection";
import { EditingChoice } from "../../panels/characters/EditingChoice";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Field";
import { confirmed } from "../../ui/FormDialog";
import { hasRulebook, rulesUrl } from "../../ui/RuleLink";
import { capital } from "../../ui/words";
import { campaign, changeCampaign } from "../campaign";
import { Entry } from "../controls/Entry";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { failureOf, reported } from "../failures";
import { useFetched } from "../fetched";
import { order } from "../orders";
import { editRules } from "./RulesDialog";

const SWITCHES = [
  ["open_statistics", "Open statistics", "Players see enemies’ numbers, and their odds to hit."],
  [
    "wait_for_gm",
    "Pause the board while no GM is here",
    "Players can still talk, and open their characters and the journal.",
  ],
  ["tutorial", "Show tips to newcomers", undefined],
] as const;

function discard(): void {
  const outcome = "Everybody leaves the table. You can restore it from your list of campaigns.";
  confirmed("Delete the campaign", outcome, () =>
    failureOf(api("", { method: "DELETE" }).then(() => location.assign("/"))),
  );
}

export function SettingsPanel() {
  const { name, warnings = [] } = useFetched(campaign, "settings") ?? {};
  if (!view.value || !manifest.value) return null;
  const { title, presets } = manifest.value;
  const { options, settings } = view.value;
  return (
    <>
      <Section title="Rules">
        <p>
          {title}
          {Object.keys(presets).length > 1 && `, from the ${capital(options.preset)} preset`}.{" "}
          {hasRulebook() && (
            <a href={rulesUrl()} target="rules">
              Read the rulebook
            </a>
          )}
        </p>
        <Button icon={Scale} onClick={editRules}>
          Change the rules
        </Button>
      </Section>
      <Section title="At the table">
        {SWITCHES.map(([setting, label, hint]) => (
          <Toggle
            key={setting}
            label={label}
            hint={hint}
            value={settings[setting]}
            onChange={(on) => order({ type: "set_table", [setting]: on })}
          />
        ))}
        <EditingChoice />
      </Section>
      <Section title="Campaign">
        <Entry
          label="Campaign name"
          value={name}
          onEnter={(typed) => reported(changeCampaign("", "PATCH", { name: typed }))}
        />
        {warnings.map((warning) => (
          <p key={warning} class="notice error" role="alert">
            {warning} An export has all the rest.
          </p>
        ))}
        {/* The zip starts at once and may be vast, so the browser’s own downloads show it best. */}
        <a class="button small" href={apiUrl("export/")} download>
          <Download size={16} aria-hidden />
          Export the campaign
        </a>
        <Hint>One zip of its scenes, pictures, bestiary, handouts and log, for any server.</Hint>
        <Button small kind="danger" icon={Trash2} onClick={discard}>
          Delete the campaign
        </Button>
      </Section>
    </>
  );
}
