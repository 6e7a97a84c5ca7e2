"""What a stat block says that has no bearing on a fight, and so leaves nothing to judge."""

from rules.systems.fifth.statblocks.text.draft import Draft, Match, Phrases

phrase = PHRASES = Phrases()

PEACEFUL_TRAITS = r""".*restoration | .*rejuvenation | amphibious | limited amphibiousness
    | water breathing | hold breath | beast of burden | divine awareness | ephemeral | mimicry
    | (?:probing|shark|limited) telepathy | telepathic bond | vampiric connection | inscrutable
    | shielded mind | sense magic | treasure sense | iron scent | speak with beasts and plants
    | forbiddance | (?:in|suc)cubus form | spirit jar | soul bag | troll spawn | wishes | training
    | coven magic | labyrinthine recall | wakeful | faultless tracker | tail spike regrowth"""
"""By name: they are about speech, travel, breathing, or the days after a death."""


@phrase(
    # Hours or days later.
    "a humanoid (?:slain by|reduced to 0 hit points by) this (?:attack|damage) <ANY> rises .*",
    "if a (?:nonevil)? humanoid (?:is slain by|dies from) this attack <ANY> hours later",
    "@ can have no more than [a-z]+ zombies under its control at (?:a|one) time",
    """'?s hit point maximum (?:decreases by <AMOUNT> (?:for)? every 24 hours that
    elapse|doesn't return to normal when finishing a long rest)""",
    "repeats the save every 24 hours that elapse ending the effect on itself on a success",
    "subsequent failures: <ANY> maximum decreases by <AMOUNT>",
    "gains no benefit from finishing (?:a (?:short or)? long rest|short rests)",
    "(?<=24 hours) or until @ dies",
    "whenever <TARGET> finishes a long rest it is subjected to the following effect",
    "this reduction lasts until <TARGET> finishes a long rest",
    "if @ dies outside the [a-z]+? it gains a new body .*",
    # Thoughts and looks.
    "gains <TARGET>'s memories if .*",
    "knows <TARGET>'s emotions and alignment",
    "while <TARGET> has any exhaustion levels it appears <ANY> older",
    "'?s body is then absorbed into @ .*",
    "knows the location of any other creature in contact with the same web",
    "(?:any equipment|anything) it is wearing <ANY> (?:transformed|transforms with it)",
    "'?s game statistics other than its size are the same in each form",
    "other than its size its game statistics are the same in each form",
    """beats its wings$|conjures a fiery chain to bind a creature$|(?:at which point|success:)
    @ disappears$""",
    # What the table does not keep: thrown weapons are never used up, and scenery has no Hit Points.
    "hit or miss: the [a-z]+? magically returns to @'s hand .*",
    "if <TARGET> is a flammable object <ANY> carried it (?:starts burning|also catches fire)",
    "being underwater doesn't grant resistance (?:to|against) this <DAMAGE>? damage",
    # Breath lasts for minutes, and for half a minute at the least.
    "is suffocating (?:unless it can breathe water)?",
)
def _pass_over(draft: Draft, found: Match) -> None:
    """Nothing follows from it."""
