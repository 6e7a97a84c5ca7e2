"""What every part stands on: settings, errors, limits and the API's frame."""
