import { Plus } from "lucide-preact";
import type { BaseSheet, Feature, FifthSheet } from "../../connection";
import { GroupedFields } from "../../forms/Fields";
import { fieldsOf, type Values } from "../../forms/schema";
import { IDENTITY, sheetSchema } from "../../panels/sheet/summary";
import { Button } from "../../ui/Button";
import { Credit } from "./Credit";
import { editFeature } from "./FeatureDialog";
import { FeatureEntry } from "./FeatureEntry";

/** The generated form, but with each feature as a line: a sheet may have a hundred. */
export function SheetFields({ sheet, change }: { sheet: BaseSheet; change(part: Values): void }) {
  const { features = [] } = sheet as Partial<FifthSheet>;
  const names = fieldsOf(sheetSchema.value).flatMap(([name]) =>
    [...IDENTITY, "features"].includes(name) ? [] : name,
  );
  const edit = (start: Feature, index: number) => () =>
    editFeature(start, async (feature) => {
      change({ features: features.toSpliced(index, 1, feature) });
      return null;
    });
  return (
    <>
      <GroupedFields schema={sheetSchema.value} names={names} values={sheet} change={change} />
      <h3 class="form-heading">Attacks, spells and traits</h3>
      <div>
        {features.map((feature, index) => (
          <FeatureEntry key={feature.name} feature={feature}>
            <Button small onClick={edit(feature, index)}>
              Edit
            </Button>
            <Button
              small
              kind="danger"
              onClick={() => change({ features: features.toSpliced(index, 1) })}
            >
              Remove
            </Button>
          </FeatureEntry>
        ))}
      </div>
      <div>
        <Button small icon={Plus} onClick={edit({ name: "" }, features.length)}>
          Add a feature
        </Button>
      </div>
      <Credit />
    </>
  );
}
