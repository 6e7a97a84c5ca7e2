"""The site as its operator meets it: the server, backups, and the `vtt` command's chores."""
