import { ScrollText } from "lucide-preact";
import { Lines } from "../../panels/log/Lines";
import { Empty } from "../../ui/Empty";

import { isAside } from "./Chat";

export function Story() {
  return (
    <Lines label="What has happened" keep={(event) => !isAside(event)}>
      <Empty icon={ScrollText} title="Nothing yet">
        Every move and roll will be told here.
      </Empty>
    </Lines>
  );
}
