import { apiUrl, type HandoutView } from "../../connection";
import "./handouts.css";

export function HandoutPage({
  handout: { title, html, picture },
}: {
  handout: Pick<HandoutView, "title" | "html" | "picture">;
}) {
  return (
    <article class="handout">
      {picture && <img src={apiUrl(`uploads/${picture}/`)} alt={title} />}
      {/* The server has cleaned it with nh3. */}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </article>
  );
}
