"""Files of any kind: on their way in and out, in scratch, in zips, and in the worker."""
