"""A running site under load, over real sockets."""
