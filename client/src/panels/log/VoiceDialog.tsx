import { useState } from "preact/hooks";
import { openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { portraitPicker } from "../sheet/portraitPicker";
import { speakAs } from "./voice";

function VoiceDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("");
  const [portrait, setPortrait] = useState("");
  const Picker = portraitPicker.value;
  const speak = async () => {
    if (!name.trim()) return "Give them a name.";
    // Once the dialog has closed, and given the focus back.
    setTimeout(() => speakAs(name.trim(), { name, portrait }));
    return null;
  };
  return (
    <FormDialog title="Speak as somebody else" verb="Speak" onSubmit={speak} onClose={onClose}>
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      {Picker && <Picker value={portrait} onChange={setPortrait} />}
    </FormDialog>
  );
}

export const askForVoice = () => openDialog((close) => <VoiceDialog onClose={close} />);
