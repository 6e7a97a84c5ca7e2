"""Which parts of the log players and spectators may have. docs/secrets.md says what is promised."""
