"""What an item does, in a stat block's words: its attack, its damage, its save and its limits."""

import re

from rules.systems.fifth.importing.foundry.actor import Actor
from rules.systems.fifth.importing.node import Node

_RESTS = {"sr": "Recharges after a Short or Long Rest"}


class Item:
    def __init__(self, actor: Actor, data: Node) -> None:
        self.actor, self.name, self.system = actor, data["name"].text, data["system"]
        self.type = data["type"].text
        self.properties = self.system["properties"].labels()
        self.by_id = self.system["activities"].keyed() or {"": _as_activity(self.system)}
        self.activities = sorted(self.by_id.values(), key=lambda each: each["sort"].number or 0)

    def first(self, type: str) -> Node:
        return next((each for each in self.activities if each["type"].text == type), Node())

    @property
    def activation(self) -> Node:
        found = (each["activation"] for each in self.activities if each["activation.type"])
        return next(found, Node())

    def limit(self) -> str:
        """What a stat block has in brackets after its name."""
        spent = (one["target"].text for one in self.activities[0]["consumption.targets"].each())
        if "resources.legres.value" in spent or self.name == "Legendary Resistance":
            return f"{self.actor.system['resources.legres.max'].number or 3}/Day"
        cost = self.activation["value"].number or self.activation["cost"].number or 1
        if self.activation["type"].text == "legendary" and cost > 1:
            return f"Costs {cost} Actions"
        own = self.activities[0]["uses"] if len(self.activities) == 1 else Node()
        uses = self.system["uses"] if self.system["uses.max"] else own
        recovery = next(iter(uses["recovery"].each()), Node())
        period = (recovery["period"] or uses["per"]).text
        if period == "recharge" or self.system["recharge.value"]:
            return f"Recharge {(self.system['recharge.value'] or recovery['formula']).number or 6}"
        most = self.actor.bonus(uses["max"])
        return _RESTS.get(period, f"{most}/Day") if most and period not in ("", "turn") else ""

    def _is_ranged(self, attack: Node) -> bool:
        kind = attack["attack.type.value"].text
        return kind == "ranged" if kind else self.system["type.value"].text.endswith("R")

    def _modifier(self, activity: Node) -> int:
        ability, actor = activity["attack.ability"].text, self.actor
        if activity["type"].text == "save":
            ability = ability or activity["save.dc.calculation"].text
        is_spell = activity["attack.type.classification"].text == "spell"
        if ability == "spellcasting" or (is_spell and not ability):
            return actor.modifier(actor.casting)
        if ability:
            return actor.modifier(ability)
        if "fin" in self.properties:
            return max(actor.modifier("str"), actor.modifier("dex"))
        is_shot = self._is_ranged(activity) and self.system["type.value"].text[-1:] != "M"
        return actor.modifier("dex" if is_shot else "str")

    def _values(self, activity: Node) -> dict[str, int]:
        return self.actor.values | {"mod": self._modifier(activity)}

    def attack_bonus(self) -> str:
        attack = self.first("attack")
        bonus = self.actor.bonus(attack["attack.bonus"], self._values(attack))
        if not attack["attack.flat"]:
            bonus += self._modifier(attack) + (self.system["magicalBonus"].number or 0)
            bonus += self.actor.proficiency * (self.system["proficient"].number != 0)
        return f"{bonus:+}"

    def attack_roll(self, bonus: str = "") -> str:
        """Such as "Melee Attack Roll: +4, reach 5 ft.". `bonus` is in place of its own."""
        attack, own = self.first("attack"), self.system["range"]
        near = (attack["range.override"] and attack["range.value"].number) or own["value"].number
        near, far = near or attack["range.value"].number, own["long"].number
        distance = f"range {near or 5}{f'/{far}' if far else ''} ft."
        thrown = "thr" in self.properties or bool(far and not self._is_ranged(attack))
        reach = own["reach"].number or (None if thrown else near)
        reach = reach or (10 if "rch" in self.properties else 5)
        kind, where = "Melee", f"reach {reach} ft."
        if thrown and self.system["type.value"].text[-1:] != "R":
            kind, where = "Melee or Ranged", f"{where} or {distance}"
        elif self._is_ranged(attack):
            kind, where = "Ranged", distance
        spell = " Spell" * (attack["attack.type.classification"].text == "spell")
        return f"{kind}{spell} Attack Roll: {bonus or self.attack_bonus()}, {where}"

    def damage(self, activity: Node, *, two_handed: bool = False) -> str:
        """Such as "5 (1d6 + 2) piercing damage plus 3 (1d6) fire"."""
        parts = [(_formula(part), part) for part in activity["damage.parts"].each()]
        base = self.system["damage.base"]
        if activity["type"].text == "attack" and activity["damage.includeBase"] and _formula(base):
            formula = (two_handed and _formula(self.system["damage.versatile"])) or _formula(base)
            if "@mod" not in formula and re.search(r"\dd\d", formula):
                formula += " + @mod"
            parts.insert(0, (f"{formula} + {self.system['magicalBonus'].number or 0}", base))
        said = (
            f"{self.amount(formula, activity)} {' or '.join(part['types'].labels())}".strip()
            for formula, part in parts[: 1 if two_handed else None]
        )
        return " damage plus ".join(said)

    def healing(self, activity: Node) -> str:
        return self.amount(_formula(activity["healing"]), activity)

    def amount(self, formula: str, activity: Node) -> str:
        """Its average with its dice in brackets, or a plain number."""
        dice, flat = self.actor.terms(formula, self._values(activity))
        mean = sum(int(n) * (int(sides) + 1) / 2 for n, sides in (d.split("d") for d in dice))
        more = f" {'-' if flat < 0 else '+'} {abs(flat)}" if flat else ""
        return f"{int(mean) + flat} ({' + '.join(dice)}{more})" if dice else str(flat)

    def save_dc(self, activity: Node) -> int:
        how = activity["save.dc.calculation"].text
        if not how:
            return self.actor.bonus(activity["save.dc.formula"], self._values(activity))
        return self.actor.save_dc(self.actor.casting if how == "spellcasting" else how)


def _formula(part: Node) -> str:
    if part["custom.enabled"]:
        return part["custom.formula"].text
    dice = f"{part['number'].number or 1}d{part['denomination'].number}"
    return " + ".join(filter(None, (dice * bool(part["denomination"]), part["bonus"].text)))


def _as_activity(item: Node) -> Node:
    """Release 3 keeps on the item itself what later ones keep in its activities."""
    action = item["actionType"].text
    pairs = ([*part.each(), Node(), Node()] for part in item["damage.parts"].each())
    parts = [{"bonus": formula.text, "types": [type.text]} for formula, type, *_ in pairs]
    kind = {"value": "ranged" if action[:1] == "r" else "melee"}
    kind["classification"] = "spell" if action[1:] == "sak" else "weapon"
    attack = {"ability": item["ability"].text, "flat": item["attack.flat"].value, "type": kind}
    attack["bonus"] = (item["attack.bonus"] or item["attackBonus"]).text
    return Node(
        {
            "type": "attack" if action.endswith("ak") else action,
            "activation": item["activation"].value,
            "attack": attack,
            "damage": {"parts": parts},
        }
    )
