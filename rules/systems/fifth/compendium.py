"""This system's answers to the bestiary. Its readers are imported only when they are needed."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.engine.compendium import Compendium, Imported, Printed
from rules.state.storing import plain
from rules.systems.fifth.importing.headings import COLUMNS


class FifthCompendium(Compendium):
    title = "SRD 5.2.1"
    columns = COLUMNS

    def listings(self) -> Sequence[dict[str, Any]]:
        from rules.systems.fifth.monsters import monster_listings

        return [each._asdict() for each in monster_listings()]

    def sheet(self, name: str) -> dict[str, Any] | None:
        from rules.systems.fifth.monsters import monster_sheet

        found = monster_sheet(name)
        return plain(found) if found else None

    def read_printed(self, text: str) -> Printed | None:
        from rules.systems.fifth.importing.printed import read_printed

        return read_printed(text)

    def creatures_in(self, backup: dict[str, Any]) -> dict[str, Any]:
        from rules.systems.fifth.importing.improved_initiative import creatures_in

        return creatures_in(backup)

    def read_creature(self, data: dict[str, Any]) -> Imported | None:
        from rules.systems.fifth.importing.programs import read_creature

        return read_creature(data)

    def read_row(self, cells: Mapping[str, str]) -> Imported:
        from rules.systems.fifth.importing.rows import read_row

        return read_row(cells)
