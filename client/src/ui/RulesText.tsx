import "./rules-text.css";

export const RulesText = ({ text }: { text?: string }) =>
  text ? <p class="rules-text">{text}</p> : null;
