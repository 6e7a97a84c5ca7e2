import { Eye } from "lucide-preact";
import { type CreatureView, manifest } from "../../connection";
import { systemClient } from "../../systems";
import { hasRule, rulesUrl } from "../../ui/RuleLink";

function Badge({ name, body }: { name: string; body: CreatureView }) {
  const known = manifest.value?.conditions.find((one) => one.name === name);
  const detail = body.details?.[name] ?? systemClient.value?.conditionDetail?.(name, body);
  const words = `${known?.label ?? name}${detail ? `: ${detail}` : ""}`;
  const rule = known?.rule;
  return hasRule(rule) ? (
    <a class="badge condition" href={rulesUrl(rule)} target="rules">
      {words}
    </a>
  ) : (
    <span class="badge condition">{words}</span>
  );
}

export function Conditions({ body }: { body: CreatureView }) {
  const { effects = [], has_reaction, watch } = body;
  // One that the system does not declare has no rule to link to, so its line of effect is enough.
  const conditions = body.conditions.filter(
    (name) =>
      manifest.value?.conditions.some((one) => one.name === name) ||
      !effects.some((one) => one.name === name),
  );
  return (
    <>
      <div class="row conditions">
        {conditions.map((name) => (
          <Badge key={name} name={name} body={body} />
        ))}
        {Object.entries(body.details ?? {})
          .filter(([label]) => !body.conditions.includes(label))
          .map(([label, value]) => (
            <span key={label} class="badge">{`${label}: ${value}`}</span>
          ))}
        {has_reaction === false && <span class="badge">Reaction spent</span>}
      </div>
      {watch && (
        <p class="watching">
          <Eye size={16} aria-hidden /> {watch}
        </p>
      )}
    </>
  );
}
