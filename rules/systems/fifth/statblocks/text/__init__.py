"""The one parser of what a stat block says a creature can do, in either edition’s wording."""
