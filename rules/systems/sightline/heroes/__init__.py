"""Heroes that players build from a calling, a background, gear and talents, and advance."""
