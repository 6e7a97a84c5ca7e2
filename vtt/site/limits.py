"""How much the site takes from anybody at once."""

KB = 1024
MB = 1024 * KB

UPLOAD_BYTES = 300 * MB
BODY_BYTES = 256 * KB
NAME_LENGTH = 80
FAILURES_A_MINUTE = 10
