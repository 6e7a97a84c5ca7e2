"""Features, sheets and creatures as data. Nothing here plays."""
