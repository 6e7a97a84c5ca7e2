"""What each feature of a class, a species or a feat does, written with the sheet's own parts."""
