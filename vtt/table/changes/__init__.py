"""Changes to frozen structs as JSON Patch (RFC 6902): the form of both the log and the wire."""

from vtt.table.changes.applying import apply_patch
from vtt.table.changes.diffing import Patch, diff, diff_as_sent

__all__ = ["Patch", "apply_patch", "diff", "diff_as_sent"]
