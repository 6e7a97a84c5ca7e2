"""What a seat can be. It needs no Django, so the process that reads files may import it."""

from typing import Literal

Role = Literal["gm", "player", "spectator"]
