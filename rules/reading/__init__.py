"""Reading what people write, with errors that name the place and the field."""

from rules.reading.fields import ReadingError, convert, no_such
from rules.reading.json_text import read_json

__all__ = ["ReadingError", "convert", "no_such", "read_json"]
