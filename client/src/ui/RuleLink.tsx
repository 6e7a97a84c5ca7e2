import { manifest, page } from "../connection";

export const hasRulebook = () => !!manifest.value?.rules;

/** The engine cites rules of its own, which another system's rulebook may lack. */
export const hasRule = (rule?: string | null): rule is string =>
  !!rule && !!manifest.value?.rules?.includes(rule);

export function rulesUrl(rule?: string): string {
  return `/c/${page.campaign}/rules/${rule ? `#${encodeURIComponent(rule)}` : ""}`;
}

export function RuleLink({ rule }: { rule?: string | null }) {
  if (!hasRule(rule)) return null;
  return (
    <a class="rule-link" href={rulesUrl(rule)} target="rules" title={`Read rule ${rule}`}>
      {rule}
    </a>
  );
}
