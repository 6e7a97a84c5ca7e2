"""What a GM brings to a campaign and takes from it: scenes, bestiary, archives, the demo."""
