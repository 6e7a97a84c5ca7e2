"""A whole site in one file, in a form that either database can take back."""
