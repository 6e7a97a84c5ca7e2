"""Reading what people write, with errors that name the place and the field."""

from rules.reading.fields import ReadingError, convert, no_such
from rules.reading.json_text import read_json
from rules.reading.sheets import check_sheet, read_sheet

__all__ = ["ReadingError", "check_sheet", "convert", "no_such", "read_json", "read_sheet"]
