"""The names by which data finds code."""

import re
from collections import Counter
from pathlib import Path

from rules.systems import FIFTH, fifth
from rules.systems.fifth.system import SYSTEM


def test_no_name_is_registered_twice():
    source = "".join(path.read_text("utf-8") for path in Path(fifth.__file__).parent.rglob("*.py"))
    filed = Counter(re.findall(r'^@(?:registry\.)?(need|special)\("(.+)"\)', source, re.MULTILINE))
    assert (len(filed) > 40, [name for name, count in filed.items() if count > 1]) == (True, [])


def test_the_list_of_games_names_the_presets_that_the_system_has():
    assert list(FIFTH.presets) == list(dict.fromkeys((SYSTEM.options().preset, *SYSTEM.presets)))
