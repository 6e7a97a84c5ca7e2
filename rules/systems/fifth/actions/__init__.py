"""The commands of a creature, a file each."""
