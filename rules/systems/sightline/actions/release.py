"""GRAPPLE-5: letting go of a held creature."""

from rules.combat.holds import LetGo


class Release(LetGo, frozen=True, kw_only=True, tag="release"):
    pass
