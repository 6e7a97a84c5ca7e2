"""Each ready character goes to level 20 on the answers that the guided form suggests."""

import pytest
from msgspec.structs import replace

from rules.reading.fields import convert
from rules.systems.fifth.actions.levelling import LevelUp
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.builder import settled
from rules.systems.fifth.characters.choosing import choose
from rules.systems.fifth.system import SYSTEM


@pytest.mark.parametrize("index", range(12))
def test_the_suggested_answers_are_taken_at_every_level(index):
    build = convert(SYSTEM.builder.ready(1)[index].sheet["build"], Build)
    for level in range(2, 21):
        suggested, _ = settled(replace(build, level=level), ["all"])
        build = LevelUp(actor="a", level=level, answers=suggested.choices).changed(build)
        making = choose(build)
        assert making.faults == []
        assert all(len(one.chosen) == one.count for one in making.questions)
    assert build.level == 20
