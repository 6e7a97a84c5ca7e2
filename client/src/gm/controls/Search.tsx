interface SearchProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function Search({ label, value, onChange }: SearchProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="Search"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
