"""Characters: from the choices of a build to a sheet, and the features that classes give."""
