interface SearchProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  /** Afterwards the words are selected, so that the next ones replace them. */
  onEnter?(): void;
}

export function Search({ label, value, onChange, placeholder = "Search", onEnter }: SearchProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if (key !== "Enter" || isComposing || !onEnter) return;
        onEnter();
        currentTarget.select();
      }}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
