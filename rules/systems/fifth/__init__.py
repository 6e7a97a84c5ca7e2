"""A game compatible with fifth edition, judged by the rules of the SRD 5.2.1."""
