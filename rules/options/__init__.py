"""Options as a GM sets them. The fields themselves are in `rules.state.options`."""
