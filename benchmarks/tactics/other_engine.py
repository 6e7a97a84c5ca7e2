"""The duel in `dnd5e-engine` 0.7.0. It is run as a script, by a Python that has that package.

It prints the processor seconds that one fight takes.
"""

import asyncio
import time
from importlib import import_module
from typing import Any

FIGHTS = 200


async def duel(engine: Any, seed: int) -> None:
    hero = engine.PartyMemberSpec(
        entity_id="char:hero", name="Hero", initiative=20, hp_current=44, hp_max=44, ac=18,
        attack_bonus=6, strength=18, equipment=("greataxe",), zone_id=engine.cell_id(0, 0),
    )  # fmt: skip
    ogre = engine.EncounterMemberSpec(
        entity_id="mon:ogre", entity_type="Monster", name="Ogre", initiative=1, hp_current=68,
        hp_max=68, ac=11, attack_bonus=6, damage_dice="2d8+4", monster_template_slug="ogre",
        zone_id=engine.cell_id(1, 0),
    )  # fmt: skip
    scene = engine.GridScene(width=2, height=1)  # With room, its Ogre flees.
    start = await engine.start_combat(
        session_id=f"duel{seed}", party=[hero], encounter=[ogre], grid_scene=scene, rng_seed=seed
    )
    blow = engine.PlayerIntent(intent_type="attack", target_id="mon:ogre", weapon_id="greataxe")
    rest = engine.PlayerIntent(intent_type="pass")
    while min(engine.get_live(start.handle).tracked_hp.values()) > 0:
        await engine.submit_player_intent(start.handle, actor_id="char:hero", intent=blow)
        live = engine.get_live(start.handle)
        if live.tracked_hp["mon:ogre"] > 0:
            if live.initiative[live.current_turn_index].entity_id == "char:hero":
                await engine.submit_player_intent(start.handle, actor_id="char:hero", intent=rest)
            await engine.advance_monster_turn(start.handle)
    await engine.end_combat(start.handle)


async def main() -> None:
    engine = import_module("dnd5e_engine")
    await duel(engine, FIGHTS)
    began = time.process_time()
    for seed in range(FIGHTS):
        await duel(engine, seed)
    print((time.process_time() - began) / FIGHTS)


if __name__ == "__main__":
    asyncio.run(main())
