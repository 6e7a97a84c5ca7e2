import type { ComponentChildren } from "preact";
import { rulesUrl } from "../../ui/RuleLink";
import "./fifth.css";

const Link = ({ to, children }: { to: string; children: ComponentChildren }) => (
  <a href={to} target="_blank" rel="noreferrer">
    {children}
  </a>
);

/** It goes wherever the SRD's text is shown, as that text's licence asks. */
export function Credit() {
  return (
    <p class="srd-credit">
      Rules text from the <Link to="https://www.dndbeyond.com/srd">SRD 5.2.1</Link> by Wizards of
      the Coast LLC, under <Link to="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</Link>,
      with our corrections. <Link to={rulesUrl("credits")}>Full notice</Link>
    </p>
  );
}
