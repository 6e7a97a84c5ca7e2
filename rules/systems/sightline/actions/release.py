"""GRAPPLE-5."""

from rules.combat.holds import LetGo


class Release(LetGo, frozen=True, kw_only=True, tag="release"):
    pass
