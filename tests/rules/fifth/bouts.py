"""A fifth-edition fight drawn as text, between plain creatures with 30 Hit Points and AC 10."""

import rules
from rules.events import Checked
from tests.rules.fights import SIDES, Fight

SWORD = {"name": "sword", "damage": "4", "type": "slashing"}
BOW = {"name": "bow", "kind": "ranged", "damage": "3", "range": [30, 120]}


def trait(*grants):
    return {"features": [{"name": "Trait", "cost": "passive", "grants": list(grants)}]}


class Bout(Fight):
    """The party are characters. Each creature has a sword and a bow, unless it is given others."""

    def __init__(self, drawing, order="", **given):
        for id in set(drawing) & SIDES.keys():
            plain = {"health": 30, "character": SIDES[id] == "party", "weapons": [SWORD, BOW]}
            given[id] = plain | given.get(id, {})
        super().__init__(drawing, order, system="fifth", **given)

    def has(self, id):
        """Its conditions as an outcome lists them."""
        return self[id].sheet.system.listed_conditions(self[id])

    def edges(self, actor, target, weapon="sword"):
        """The rules that would give the attack Advantage (+) or Disadvantage (-)."""
        preview = self.preview(actor, "attack", target=target, weapon=weapon)
        assert preview.refusal is None, preview.refusal
        return signed(preview.attack.edges)

    def rolled(self):
        """As `edges`, for the last roll that was made."""
        return signed(self.told(Checked)[-1].event.roll.edges)

    def cover(self, actor, target):
        attack = self.preview(actor, "attack", target=target, weapon="bow").attack
        return sum(one.value for one in attack.defences)

    def offer(self, actor, label):
        return next(one for one in self.ask(actor).actions if one.label == label)

    def hurt(self, id, amount, dice=()):
        command = {"type": "gm_damage", "targets": [id], "dice": str(amount)}
        self.game, self.events = rules.apply(self.game, command, rules.ScriptedDice(dice))

    def ready(self, actor, on, response, **trigger):
        """Readies an action, and ends the turn."""
        self.do(actor, "ready", trigger={"on": on, **trigger}, response=response)
        self.end_turns()


def signed(edges):
    return sorted(
        ("+" if one.kind == "advantage" else "-") + (one.rule or one.source) for one in edges
    )
