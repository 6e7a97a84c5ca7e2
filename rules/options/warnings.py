"""Options that are allowed, but will not work as the GM may expect."""

from rules.state.options import ESSENTIAL, Options


def option_warnings(options: Options) -> list[str]:
    kept = (name for name in ESSENTIAL if name in options.disabled)
    return [
        *(f'A game cannot do without "{name}", so it stays in use.' for name in kept),
        *_beyond_the_cards(options),
    ]


def _beyond_the_cards(options: Options) -> list[str]:
    """ROLL-4: each fixed number that the highest card cannot reach."""
    if options.randomiser != "cards":
        return []
    highest = max(options.deck)
    turns = zip((45, 90, 135, 180), options.charge_turn_dcs, strict=True)
    numbers = [
        ("Charging over difficult terrain is DC", options.charge_terrain_dc),
        *((f"Turning {angle}° in a charge is DC", dc) for angle, dc in turns),
        ("Charging on after being hit is DC", options.charge_stop_dc),
        ("Breaking free where nobody holds on is DC", options.escape_dc),
        ("Passive Perception starts from", options.passive_base),
        ("A throw is made against AC", options.splash_ac),
        ("Stabilize is DC", options.stabilize_dc),
    ]
    return [
        f"{what} {number}, but the highest card is {highest}: it takes +{number - highest} or more."
        for what, number in numbers
        if number > highest
    ]
