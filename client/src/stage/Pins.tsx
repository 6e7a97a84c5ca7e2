import { BookOpen, MapPin } from "lucide-preact";
import { openPage } from "../panels/journal/opening";
import { pins, styleAt, surface } from "./surface";

export function Pins() {
  if (!pins.value.length || !surface.value) return null;
  return (
    <ul class="pins" aria-label="Pins">
      {pins.value.map(({ at, label, page }) => (
        <li key={`${label} ${at}`} style={styleAt(at)}>
          {page ? (
            <button type="button" class="pin" onClick={() => openPage(page)}>
              <BookOpen size={15} aria-hidden /> <span>{label}</span>
            </button>
          ) : (
            <span class="pin">
              <MapPin size={15} aria-hidden /> <span>{label}</span>
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
