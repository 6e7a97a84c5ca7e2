"""The machinery that judges a command and plays it out, step by step."""
