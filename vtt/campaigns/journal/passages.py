"""Passages for the GM: where they stand in a page, and how a Markdown file marks them.

A page's own text holds no trace of them, so that nothing made from it can reveal or destroy one.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher

from vtt.campaigns.journal.shapes import FiledPassage

_MARKED = re.compile(
    r"%%(?P<comment>.*?)(?:%%|\Z)"
    r"|^(?P<depth>(?:[ \t]*>)+)[ \t]*\[!(?:gm|dm|secret)\][+-]?"
    # As in any quotation, a line without its `>` carries on until a blank one.
    r"(?P<callout>[^\n]*(?:\n[ \t]*[^\s][^\n]*)*)\n{0,2}",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


def split(markdown: str) -> tuple[str, tuple[FiledPassage, ...]]:
    """The text without its `%%comments%%` and `> [!gm]` callouts, and those as passages."""
    kept, passages, position = "", [], 0
    for found in _MARKED.finditer(markdown):
        kept += markdown[position : found.start()]
        position, starts_a_line = found.end(), kept[-1:] in ("", "\n")
        secret = found["comment"]
        if secret is None:
            marks = rf"^(?:[ \t]*>){{1,{found['depth'].count('>')}}} ?"
            secret = re.sub(marks, "", found["callout"], flags=re.MULTILINE)
        elif starts_a_line and markdown.startswith("\n", position):
            blank_round_it = kept[-2:] in ("", "\n\n") and markdown.startswith("\n\n", position)
            position += 2 if blank_round_it else 1
        if secret.strip():
            passages.append(FiledPassage(kept.count("\n") + (not starts_a_line), secret.strip()))
    return kept + markdown[position:], tuple(passages)


def in_order(markdown: str, passages: Iterable[FiledPassage]) -> Iterator[tuple[str, bool]]:
    """The pieces of a page, each with whether it is a passage. None cuts a paragraph in two."""
    lines, done = markdown.split("\n"), 0
    for passage in passages:
        end = max(done, min(passage.line, len(lines)))
        while done < end < len(lines) and lines[end - 1].strip() and lines[end].strip():
            end += 1
        yield "\n".join(lines[done:end]), False
        yield passage.markdown, True
        done = end
    yield "\n".join(lines[done:]), False


def joined(markdown: str, passages: Iterable[FiledPassage]) -> str:
    """One file's text, with the passages as callouts that `split` reads again."""
    pieces = (
        "\n".join(f"> {line}".rstrip() for line in ("[!gm]", *text.split("\n")))
        if secret
        else text.strip("\n")
        for text, secret in in_order(markdown, passages)
    )
    return "\n\n".join(filter(None, pieces)) + "\n"


def following(before: str, after: str) -> Callable[[int], int]:
    """Takes a count of lines of `before` to the count that ends at the same place in `after`."""
    changes = SequenceMatcher(None, before.split("\n"), after.split("\n")).get_opcodes()

    def moved(line: int) -> int:
        for kind, start, end, new_start, new_end in changes:
            if start < line <= end:
                at_the_end = kind == "replace" and line == end
                return new_end if at_the_end else min(new_start + line - start, new_end)
        return changes[-1][4] if line else 0

    return moved
