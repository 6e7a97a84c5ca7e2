import pytest

from rules.engine.options import read_options
from rules.engine.sheets import read_sheet
from rules.reading import ReadingError
from rules.reading.wording import in_plain_words
from rules.systems.sightline.sheet import Sheet
from rules.systems.sightline.system import SYSTEM


def sentence(read, *arguments):
    with pytest.raises(ReadingError) as raised:
        read(*arguments)
    return raised.value.fault.message


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"max_health": 0}, "The Health must be a whole number of at least 1."),
        ({"speed": 2.5}, "The speed must be a whole number."),
        ({"ac": None}, "The AC cannot be empty."),
        ({"tags": ["x" * 81]}, "Each tag is too long: the limit is 80 characters."),
        ({"modifiers": {"fly": 5000}}, "Each modifier must be a whole number of at most 1000."),
        ({"weapons": [{"name": "a"}, {}]}, "The name of weapon 2 is missing."),
        (
            {"weapons": [{"name": "a"}, {"name": "b", "damage": "d0"}]},
            "The damage of weapon 2: A die needs at least one side.",
        ),
        (
            {"powers": [{"name": "a", "area": {"shape": "cone", "feet": 1}}]},
            "The size of the area of power 1 must be a whole number of at least 5.",
        ),
    ],
)
def test_a_sheets_fault_is_said_as_its_form_would(fields, said):
    assert sentence(read_sheet, Sheet, {"name": "Imp", **fields}, "sheet") == said


def test_an_option_goes_by_its_title():
    said = sentence(read_options, SYSTEM, {"actions_per_turn": 11}, "options")
    assert said == "“Actions a turn” must be a whole number of at most 10."


def test_a_path_through_a_dictionary_is_left_out():
    said = in_plain_words("expected a number above 0.0", "put[...].feet")
    assert said == "The distance must be a number above 0."
