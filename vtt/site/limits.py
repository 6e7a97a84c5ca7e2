"""How much the site takes from anybody at once."""

KB = 1024
MB = 1024 * KB

UPLOAD_BYTES = 300 * MB
PIECE_BYTES = 8 * MB
"""A browser sends a larger file in pieces of this size, to routes that take that much."""
FORM_WRAPPING = 64 * KB
"""Room for what multipart puts round a file."""
BODY_BYTES = 256 * KB
BODY_TOO_LARGE = f"A request may be at most {BODY_BYTES // KB} KB."
NAME_LENGTH = 80
FAILURES_A_MINUTE = 10
SEATS = 20_000
SEATS_AN_ADDRESS = 100
"""In one campaign, in a day."""
SEAT_REQUESTS = 20
RUNS_AT_ONCE = 2
"""Of odds, on the whole site. A campaign has one."""

REQUESTS_AT_ONCE = 16
"""Requests that one process works on together. The rest wait, holding no database connection."""
FRAME_BYTES = 1 * MB
"""Past this a socket is closed unread. Below it, the table itself says what is too large."""
OWED_BYTES = 1 * MB
"""How far behind a socket's reader may fall, besides two of the largest frame sent to it."""
CHUNK = 256 * KB
"""How much of a file is held at a time as it passes through."""
