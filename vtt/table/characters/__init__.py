"""Characters and their tokens, as pure functions of a table."""
