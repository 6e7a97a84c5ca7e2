"""The SRD's spells as features. Their particulars and text are the package's; the rest is ours."""

from rules.systems.fifth.spells.catalogue import Listing, listing_of, spell_named, spell_names

__all__ = ["Listing", "listing_of", "spell_named", "spell_names"]
