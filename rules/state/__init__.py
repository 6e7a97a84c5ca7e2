"""The immutable data that a game is made of."""
