export function rulesUrl(rule?: string): string {
  const campaign = document.getElementById("table")?.dataset.campaign;
  return `/c/${campaign}/rules/${rule ? `#${encodeURIComponent(rule)}` : ""}`;
}

export function RuleLink({ rule }: { rule?: string | null }) {
  if (!rule) return null;
  return (
    <a class="rule-link" href={rulesUrl(rule)} target="rules" title={`Read rule ${rule}`}>
      {rule}
    </a>
  );
}
