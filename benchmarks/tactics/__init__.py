"""How well and how fast creatures play themselves: `python -m benchmarks.tactics`."""
