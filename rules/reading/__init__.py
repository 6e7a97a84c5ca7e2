"""Reading what people write, with errors that name the place and the field."""

from rules.reading.fields import MAX_DEPTH, ReadingError, convert
from rules.reading.json_text import read_json
from rules.reading.sheets import check_sheet, read_sheet

__all__ = ["MAX_DEPTH", "ReadingError", "check_sheet", "convert", "read_json", "read_sheet"]
