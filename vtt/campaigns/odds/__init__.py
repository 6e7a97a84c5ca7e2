"""An encounter's odds: fights played in worker processes, their replays, and balancing."""
