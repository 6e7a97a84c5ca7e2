import { apiUrl } from "../../connection";
import "./handouts.css";

export interface SharedHandout {
  id: string;
  title: string;
  html: string;
  picture?: string | null;
}

export function HandoutPage({ handout: { title, html, picture } }: { handout: SharedHandout }) {
  return (
    <article class="handout">
      {picture && <img src={apiUrl(`uploads/${picture}/`)} alt={title} />}
      {/* The server has cleaned it with nh3. */}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </article>
  );
}
