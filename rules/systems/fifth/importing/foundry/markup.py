"""An item's description as plain text, with Foundry's `[[…]]` and `@UUID[…]` written out."""

import html
import re

from rules.systems.fifth.importing.foundry.activities import Item
from rules.systems.fifth.importing.foundry.actor import SKILL_NAMES
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.terms import ABILITY_LABELS, DAMAGE_TYPES
from rules.systems.fifth.statblocks.wording import NUMBERS

_LABEL = r"(?:\{([^{}]{0,200})\})?"
_LINK = re.compile(rf"[@&](\w{{1,20}})\[([^\[\]]{{0,300}})\]{_LABEL}")
_ENRICHER = re.compile(rf"\[\[(/?\w*) ?([^\[\]]{{0,300}})\]\]{_LABEL}")
_UNITS = {"ft": "feet", "mi": "miles"}


def plain_text(markup: str) -> str:
    """A line for each paragraph, with links as their labels."""
    text = re.sub(r"</(?:p|li|h\d|div|tr)>|<br ?/?>", "\n", " ".join(markup.split()))
    text = html.unescape(re.sub(r"<[^<>]*>", "", text)).replace("\xa0", " ")
    return _LINK.sub(_link, text).strip()


def description(item: Item) -> str:
    markup = item.system["description.value"].text
    # Release 3 has the rules in a secret section, and follows it with a line for the players.
    if markup.count('class="secret"') == 1 and not item.system["activities"]:
        markup = markup.partition("</section>")[0]
    text = _ENRICHER.sub(lambda found: _written(item, found), plain_text(markup))
    text = _LINK.sub(_link, text)  # What was looked up may hold more.
    text = re.sub(r"\b(damage|feet|DC) \1\b", r"\1", text).replace("ft..", "ft.")
    return text.strip()


def _link(found: re.Match[str]) -> str:
    is_rule = found[1].lower() == "reference"
    return found[3] or (re.sub(r"^\w+=| \w+=\S+", "", found[2]) if is_rule else "")


def _written(item: Item, found: re.Match[str]) -> str:
    kind, given, label = found[1].lstrip("/").lower(), found[2].partition("#")[0], found[3]
    keys = dict(re.findall(r"(\w+)=(\S+)", given))
    words = [word for word in given.split() if "=" not in word]
    activity = item.by_id.get(keys.get("activity", ""), Node())
    if kind == "lookup":
        value = _looked_up(item, "".join(words[:1]).lstrip("@"), activity) or label or ""
        return value.lower() if "lowercase" in words else value
    if label:
        return label
    if kind == "attack":
        return item.attack_roll() if "extended" in given else item.attack_bonus()
    if kind in ("damage", "heal", "healing"):
        return _damage(item, activity, words, keys)
    if kind in ("save", "check", "skill"):
        return _roll(item, activity, kind, words, keys)
    if kind == "item" and given.startswith("."):
        id = given.split(".")[1]
        return next((one["name"].text for one in item.actor.items if one["_id"].text == id), "")
    return " ".join(words)


def _looked_up(item: Item, path: str, activity: Node) -> str:
    if path == "name":
        return item.actor.name
    if path == "save.dc.value":
        return str(item.save_dc(activity))
    if path == "healing.formula":
        return item.healing(activity)
    if path == "target.affects.labels.statblock":
        count, kind = activity["target.affects.count"].number, activity["target.affects.type"].text
        many = NUMBERS[count - 1] if count and 0 < count <= len(NUMBERS) else "each"
        return f"{many} {kind or 'creature'}{'' if many in ('one', 'each') else 's'}"
    if path in item.actor.values:
        return str(item.actor.values[path])
    of_item = item.system[path.removeprefix("item.")]
    said = (activity[path] or of_item or item.actor.system[path]).text
    if path == "target.template.type" and said == "radius":
        return "Emanation"
    return _UNITS.get(said, said)


def _damage(item: Item, activity: Node, words: list[str], keys: dict[str, str]) -> str:
    types = [word for word in (*words, keys.get("type", "")) if word.lower() in DAMAGE_TYPES]
    formula = keys.get("formula") or " ".join(w for w in words if re.search(r"[\d@+-]", w))
    if formula:
        return " ".join((item.amount(formula, activity), *types[:1]))
    activity = activity or next(filter(item.damage, item.activities), item.first("heal"))
    if activity["type"].text == "heal":
        return item.healing(activity)
    said = item.damage(activity, two_handed=keys.get("attackMode") == "twoHanded")
    said += " damage" if said.endswith(DAMAGE_TYPES) else ""
    return f"Hit: {said}" if "extended" in (*words, keys.get("format")) else said


def _roll(item: Item, activity: Node, kind: str, words: list[str], keys: dict[str, str]) -> str:
    given = [*keys.values(), *words]
    dc = item.actor.bonus(Node(keys.get("dc") or next(filter(str.isdecimal, words), "")))
    if kind == "save" and not any(word[:3] in ABILITY_LABELS for word in given):
        activity = activity or item.first("save")
        given, dc = [*given, *activity["save.ability"].labels()], item.save_dc(activity)
    ability = next((ABILITY_LABELS[word[:3]] for word in given if word[:3] in ABILITY_LABELS), "")
    skill = next((SKILL_NAMES[word] for word in given if word in SKILL_NAMES), "")
    said = [f"DC {dc}" * bool(dc), ability, skill and f"({skill.replace('_', ' ').title()})"]
    said.append(("saving throw" if kind == "save" else "check") * ("long" in given))
    return " ".join(filter(None, said))
