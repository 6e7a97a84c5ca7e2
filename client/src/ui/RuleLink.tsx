import { page } from "../connection";

export function rulesUrl(rule?: string): string {
  return `/c/${page.campaign}/rules/${rule ? `#${encodeURIComponent(rule)}` : ""}`;
}

export function RuleLink({ rule }: { rule?: string | null }) {
  if (!rule) return null;
  return (
    <a class="rule-link" href={rulesUrl(rule)} target="rules" title={`Read rule ${rule}`}>
      {rule}
    </a>
  );
}
