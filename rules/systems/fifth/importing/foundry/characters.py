"""A player's character as a build, so that it is judged and levels up like one made here."""

import re
from typing import Any, get_args

from msgspec.structs import replace

from rules.building.asking import folded, named
from rules.engine.compendium import Imported
from rules.engine.sheets import read_sheet
from rules.reading import ReadingError, convert
from rules.state.storing import plain
from rules.systems.fifth.characters.build import Build, ClassName
from rules.systems.fifth.characters.builder import settled
from rules.systems.fifth.characters.choosing import choose
from rules.systems.fifth.characters.origins import DRAGONS
from rules.systems.fifth.characters.ready import READY
from rules.systems.fifth.characters.working_out import work_out
from rules.systems.fifth.importing import blocks
from rules.systems.fifth.importing.foundry.activities import Item
from rules.systems.fifth.importing.foundry.actor import Actor
from rules.systems.fifth.importing.foundry.gear import belongings_of, gear_of
from rules.systems.fifth.importing.foundry.markup import description
from rules.systems.fifth.importing.foundry.monsters import block_of, figures_of
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import SKILLS
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.statblocks.sheets import understand
from rules.systems.fifth.statblocks.text.draft import SELF

_MOST_ROUNDS = 60
_MOST_OWN = 100


def read_character(data: Node) -> Imported:
    if not data["system.abilities"]:
        raise ReadingError("only a fifth-edition character or monster can be read", "type")
    actor, notes = Actor(data), list[str]()
    classes = sorted(actor.of_type("class"), key=lambda one: -(one["system.levels"].number or 0))
    class_name = named(classes[0].label, get_args(ClassName)) if classes else None
    gear, others = gear_of(actor)
    if class_name is None:
        notes.append("With no class of the SRD’s, its figures and text were taken as they are")
        as_monster = understand(block_of(actor)).sheet
        level = min(max(actor.level, 1), 30)
        own = {"character": True, "level": level, "proficiency": None, "challenge": ""}
        sheet = plain(as_monster) | own | {"type": "humanoid", "speed": as_monster.speed or 30}
    else:
        level = classes[0]["system.levels"].needed("the level", 1, 20)
        build = replace(convert({"class": class_name}, Build), level=level, gear=gear)
        build = _with_figures(actor, _with_own(actor, _chosen(actor, build), notes), classes)
        if classes[1:]:
            notes.append("Only its highest class is judged, and the others’ features are text")
        sheet = {"name": actor.name, "portrait": READY[build.class_name].portrait}
        sheet |= {"build": plain(build), "alignment": actor.system["details.alignment"].text[:80]}
    whole = blocks.imported(read_sheet(Sheet, sheet), notes)
    return whole._replace(belongings=belongings_of(actor, others, notes))


def _spells(actor: Actor) -> list[str]:
    """Those that it can cast today. Some classes never mark theirs as prepared."""
    listed = actor.of_type("spell")
    ready = [
        one
        for one in listed
        if one["system.prepared"]
        or one["system.preparation.prepared"]
        or (one["system.preparation.mode"] or one["system.method"]).text
        not in ("prepared", "spell")
    ]
    cantrips = [one for one in listed if not one["system.level"]]
    has_prepared = any(one["system.level"] for one in ready)
    return [one.label for one in (*cantrips, *(ready if has_prepared else listed))]


def _parts(name: str) -> list[str]:
    """A name such as "Fighting Style: Defense" or "Expertise (Rogue)" is also known by each."""
    return [name, *filter(None, re.split(r"[:,] | \(|\)", name))]


def _names(actor: Actor) -> set[str]:
    """All that it has, as an option of a choice might be called."""
    names = [one.label for one in actor.of_type("feat", "race", "background", "subclass")]
    names += [part for name in names for part in _parts(name)]
    resisted = actor.system["traits.dr.value"].labels()
    names += [colour for colour, type in DRAGONS.items() if type in resisted]
    for race in actor.of_type("race"):
        words = race.label.replace(",", " ").replace("-", " ").split()
        names += [*words[::-1], " ".join(words[::-1])]
    names += [name.replace("_", " ") for name in SKILLS if actor.training(name) >= 1]
    names += actor.system["traits.weaponProf.mastery.value"].labels()
    names += {"sm": ["Small"], "med": ["Medium"]}.get(actor.system["traits.size"].text, [])
    return {folded(name).replace(" ", "") for name in (*names, *_spells(actor))}


def _chosen(actor: Actor, build: Build) -> Build:
    """Answers each question with what the actor has. An answer may bring further questions."""
    names, asked = _names(actor), set[str]()
    experts = {name.replace("_", "") for name in SKILLS if actor.training(name) > 1}
    for _ in range(_MOST_ROUNDS):
        question = next((one for one in choose(build).questions if one.id not in asked), None)
        if question is None:
            break
        asked.add(question.id)
        among = experts if "expertise" in question.id else names
        had = [one.name for one in question.options if folded(one.name).replace(" ", "") in among]
        # Its scores already hold their increases, so those are not left open to be taken again.
        is_increase = question.repeats or question.id.removeprefix("feat_").isdecimal()
        answers = tuple(had[: question.count]) or (question.suggested if is_increase else ())
        if question.id in ("species", "background"):
            build = replace(build, **{question.id: "".join(answers)})
        else:
            build = replace(build, choices=build.choices | {question.id: answers})
    making = choose(build)
    scores = {key: max(score + 10 - making.score(key), 1) for key, score in actor.scores.items()}
    experience = min(max(actor.system["details.xp.value"].number or 0, 0), 10_000_000)
    given = plain(build) | {"abilities": scores, "experience": experience}
    return settled(convert(given, Build), ())[0]


def _with_own(actor: Actor, build: Build, notes: list[str]) -> Build:
    """Its further spells, and as text whatever the SRD does not have."""
    making = choose(build)
    known = {name: named(name, records("spells")) for name in _spells(actor)}
    spells = dict.fromkeys(name for name in known.values() if name and name not in making.spells)
    build = replace(build, spells=tuple(spells)[:_MOST_OWN])
    worked = [one["name"] for one in work_out(build)["features"]]
    has = {folded(name) for name in (*worked, *making.gained)}
    unknown = [one for one in actor.of_type("spell") if known.get(one.label, "") is None]
    own = {
        one.label: _as_text(Item(actor, one))
        for one in (*actor.of_type("feat"), *unknown)
        if one.label and not has & set(map(folded, _parts(one.label)))
    }
    for kind, title in ("race", "species"), ("background", "background"):
        if actor.of_type(kind) and not getattr(build, title):
            notes.append(f"Its {title} is not one of the SRD’s, so none is chosen")
    subclass = records("classes")[build.class_name]["subclass"]
    if build.level > 2 and not named(subclass, (one.label for one in actor.of_type("subclass"))):
        notes.append(f"It has the features of {subclass}, the SRD’s only subclass for it")
    return replace(build, own=tuple(own.values())[:_MOST_OWN])


def _as_text(item: Item) -> Feature:
    cost = item.activation["type"].text
    return convert(
        {
            "name": item.name[:80].strip(),
            "kind": "spell" if item.type == "spell" else "class",
            "text": description(item)[:10_000],
            "judged": "not",
            "cost": cost if cost in ("action", "bonus", "reaction") else "passive",
            "aim": plain(SELF),
        },
        Feature,
    )


def _with_figures(actor: Actor, build: Build, classes: list[Node]) -> Build:
    """Overrides only what the actor has otherwise, so that the rest follows its level and gear."""
    worked = work_out(build)
    scores = {key: one for key, one in actor.scores.items() if one > worked["abilities"][key]}
    overrides: dict[str, Any] = {"abilities": scores}
    skills = {k: v for k, v in actor.skills().items() if v > worked["skills"].get(k, v - 1)}
    overrides["skills"] = skills
    if (health := _health(actor, classes, worked["max_health"])) != worked["max_health"]:
        overrides["max_health"] = health
    if actor.system["attributes.ac.calc"].text in ("flat", "natural", "custom"):
        overrides["ac"] = actor.armour_class()
    if actor.proficiency != worked["proficiency"]:
        overrides["proficiency"] = actor.proficiency
    block = figures_of(actor, health)
    resisted = (one for one in block.resistances if one.isalpha())
    overrides["resistances"] = {k: "resistant" for k in resisted if k not in worked["resistances"]}
    if not build.species:
        race = next(iter(actor.of_type("race")), Node())["system"]
        dark = block.senses.get("darkvision") or race["senses.darkvision"].number
        overrides |= {"darkvision": dark, "size": block.size != "medium" and block.size}
    return replace(build, overrides={key: one for key, one in overrides.items() if one})


def _health(actor: Actor, classes: list[Node], by_average: int) -> int:
    """Foundry saves a maximum only if it is set by hand, and otherwise each level's roll."""
    if (hp := actor.system["attributes.hp"])["max"]:
        return blocks.health_in(hp["max"])
    health = by_average
    for one in classes:
        die = (one["system.hd.denomination"] or one["system.hitDice"]).text.lstrip("d")
        average = (Node(die).number or 8) // 2 + 1
        if one is not classes[0]:
            health += (one["system.levels"].number or 0) * (average + actor.modifier("con"))
        for step in one["system.advancement"].each():
            if step["type"].text == "HitPoints":
                health += sum(rolled - average for rolled in step["value"].numbers().values())
    return max(health, hp["value"].number or 1)
