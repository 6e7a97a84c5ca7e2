"""The only filter: what each audience is told of the table and of its events."""
