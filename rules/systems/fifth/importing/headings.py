"""The headings that spreadsheets of monsters have."""

from rules.systems.fifth.model.terms import ABILITIES

_ALSO_CALLED = {
    "Size": "",
    "Type": "creature type, monster type",
    "Alignment": "align",
    "AC": "armor class, armour class",
    "Hit Points": "hp, health, max hp, hitpoints, max health",
    "Hit Dice": "hd",
    "Level": "",
    "Speed": "speeds, movement",
    "Challenge": "cr, challenge rating",
    "XP": "experience",
    "Saves": "saving throws",
    "Skills": "",
    "Senses": "",
    "Languages": "",
    "Resistances": "damage resistances",
    "Vulnerabilities": "damage vulnerabilities",
    "Immunities": "damage immunities",
    "Condition immunities": "",
    "Traits": "special abilities",
    "Actions": "",
    "Attacks": "attack, attack parameters, weapons",
    "Bonus Actions": "",
    "Reactions": "",
    "Legendary actions": "",
    "Legendary": "",
    **{name: f"{key}, {key} score, {name.lower()} score" for key, name in ABILITIES.items()},
}
COLUMNS = {
    heading: title
    for title, others in _ALSO_CALLED.items()
    for heading in filter(None, (title.lower(), *others.split(", ")))
}
