"""What lies under the Drowned Shrine: the second and third scenes of our own game's demo."""
