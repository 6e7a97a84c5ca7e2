"""The bestiary's files, for our own system."""

from functools import partial

from vtt.campaigns.bestiary import files, store

read_bestiary = partial(files.read_bestiary, system="sightline")
write_json = partial(files.write_json, system="sightline")
starter = partial(store.starter, "sightline")


def read_leniently(data, choices):
    return files.read_leniently(data, "sightline", choices)
