"""Why a file was not taken."""


class FileError(Exception):
    """Names the cause in a sentence for whoever brought the file."""

    code = "bad_file"


class LimitError(FileError):
    """The sentence states the limit."""

    code = "too_large"
