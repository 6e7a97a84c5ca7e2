"""The fine fog, and what a memory of the map holds of the walls and ground beneath it."""
