"""The turn's preview among 80 creatures at speed 120: `python -m benchmarks.previews`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rules
from benchmarks import released_preview
from benchmarks.local_table import open_site
from benchmarks.release import on_the_release
from benchmarks.report import Row, report
from benchmarks.wood import wood
from rules.engine.previews import TurnPreview
from rules.engine.questions import AskTurn

WEAPONS = [
    {"name": "sword"},
    {"name": "bow", "kind": "ranged", "damage": "1d6", "range": [80, 320]},
]


def _as_the_browser_asks(game: Any) -> bytes:
    from vtt.table.protocol.frames import QueryFrame, as_sent, reply_to

    query = AskTurn(actor=game.combat.turn, lanes=False)
    preview = rules.ask(game, query)
    assert isinstance(preview, TurnPreview)
    return as_sent(reply_to(QueryFrame(id="1", query=query, packed=True), preview))


def rows() -> Iterator[Row]:
    scenario = wood(100)
    for creature in scenario["creatures"]:
        creature.update(speed=120, weapons=WEAPONS)
    then, sent = on_the_release(Path(released_preview.__file__), scenario)
    took, size = released_preview.measure(scenario, _as_the_browser_asks)
    figure = f"{took:.0f} ms, {then / took:.1f} × as fast as 1.0.0 ({then:.0f} ms)"
    yield Row("the browser's preview", figure, "5 ×", took * 5 <= then)
    figure = f"{size / 1000:.0f} kB, {size / sent:.0%} of 1.0.0's ({sent / 1000:.0f} kB)"
    yield Row("its reply", figure, "25%", size * 4 <= sent)
    took, _ = released_preview.measure(scenario, released_preview.whole)
    yield Row("with every lane", f"{took:.0f} ms, {then / took:.1f} × as fast as 1.0.0")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        open_site(folder)
        return report(rows())


if __name__ == "__main__":
    raise SystemExit(main())
