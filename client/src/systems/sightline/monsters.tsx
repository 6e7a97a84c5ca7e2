/** How our own monsters are read, listed and searched. */
import type { BaseSheet, Sheet } from "../../connection";
import { GeneratedFacts } from "../../panels/creature/SheetFacts";
import { capital } from "../../ui/words";
import type { FactsProps, StatBlocks } from "..";
import "../../panels/creature/statblock.css";

const own = (sheet: BaseSheet) => sheet as Partial<Sheet> & BaseSheet;

function matchFor(threat: number): string {
  const heroes = Number(threat.toFixed(2));
  return `A match for ${heroes} new ${heroes === 1 ? "hero" : "heroes"}.`;
}

/** Nobody meets a tenth of a hero, so a weak monster is counted against a party. */
const weighed = (threat: number) =>
  threat > 0 && threat < 1
    ? `About ${Math.round(4 / threat)} are a match for 4 new heroes.`
    : matchFor(threat);

function StatBlock({ sheet, roll }: FactsProps) {
  const { fights, tags = [], tactics, threat, ...rest } = own(sheet);
  const { size = "medium", max_health = 10 } = sheet;
  const kind = [[capital(size), ...tags].join(" "), `${max_health} Health`, capital(tactics ?? "")];
  return (
    <div class="stat-block stat-block-generated">
      <p class="stat-block-kind">{kind.filter(Boolean).join(" · ")}</p>
      <p class="stat-block-lead">
        {threat != null && (
          <span>
            <b>Threat {threat}</b> <span class="soft">{weighed(threat)}</span>
          </span>
        )}
        {fights}
      </p>
      <GeneratedFacts sheet={rest} roll={roll} headed />
    </div>
  );
}

export const statBlocks: StatBlocks = {
  StatBlock,
  suits: (sheet) => own(sheet).threat != null || !!own(sheet).fights,
  facets(sheet) {
    const { threat, tactics } = own(sheet);
    return { Threat: `${threat ?? ""}`, Temperament: capital(tactics ?? "") };
  },
  summary(sheet) {
    const { size = "medium", max_health = 10, ac = 10, threat, tactics } = own(sheet);
    return threat == null
      ? `${capital(size)} · ${max_health} Health · AC ${ac}`
      : `Threat ${threat} · ${capital(size)} ${tactics ?? ""}`;
  },
  strength(sheets) {
    const threats = sheets.flatMap((sheet) => own(sheet).threat ?? []);
    const sum = threats.reduce((total, threat) => total + threat, 0);
    return threats.length === sheets.length ? matchFor(sum) : "";
  },
};
