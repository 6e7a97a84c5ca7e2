import { Contact, FileUp, Plus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { type CharacterView, presence, upload } from "../../connection";
import { isGm } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { Face } from "../creature/Face";
import { healthInWords } from "../creature/Health";
import { openCharacter } from "./CharacterDialog";
import { EditingChoice } from "./EditingChoice";
import { makeCharacter, openingNew } from "./making";
import { characters, fetchCharacters, problem } from "./store";

const FILE_MB = 2;

function Row({ character: { id, creature, proposal, declined } }: { character: CharacterView }) {
  const player = presence.value?.seats.find(({ seat }) => seat === creature.owner)?.name;
  return (
    <Button kind="quiet" class="listed" onClick={() => openCharacter(id)}>
      <Face of={creature} />
      <span class="character-name">
        <b>{creature.name}</b>
        <small class="soft">
          {isGm.value && `${player ?? "No player"} · `}
          {healthInWords(creature)}
        </small>
      </span>
      {(proposal || declined) && <small class="badge">{proposal ? "Waiting" : "Declined"}</small>}
    </Button>
  );
}

function Adding() {
  const input = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string | null>(null);
  async function bring(file: File): Promise<void> {
    setFailure(null);
    try {
      if (file.size > FILE_MB * 2 ** 20)
        throw new Error(`A character file is at most ${FILE_MB} MB.`);
      await openingNew(() => upload("characters/import/", { file }).then(fetchCharacters));
    } catch (error) {
      setFailure((error as Error).message);
    }
  }
  return (
    <>
      <div class="row">
        <Button small kind="primary" icon={Plus} onClick={makeCharacter}>
          New character
        </Button>
        <Button small icon={FileUp} onClick={() => input.current?.click()}>
          From a file
        </Button>
        <input
          ref={input}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget: box }) => {
            const file = box.files?.[0];
            box.value = ""; // So that the same file, mended, can be chosen again.
            if (file) void bring(file);
          }}
        />
      </div>
      {failure && <Problem>{failure}</Problem>}
    </>
  );
}

export function CharactersPanel() {
  const all = characters.value;
  return (
    <>
      <Adding />
      {problem.value && <Problem>{problem.value}</Problem>}
      {all?.length === 0 && (
        <Empty icon={Contact} title="No characters yet">
          {isGm.value
            ? "Players make their own, and a hero that a player picks becomes one."
            : "Make one, or pick a free hero on the map. It stays yours from scene to scene."}
        </Empty>
      )}
      <div class="list">
        {all?.map((character) => (
          <Row key={character.id} character={character} />
        ))}
      </div>
      {isGm.value && <EditingChoice />}
    </>
  );
}
