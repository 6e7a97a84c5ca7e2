"""Sound files, made as the tests need them."""

import io

import numpy as np
import soundfile

from tests.support.clients import ok


def tone(seconds=1.0, kind="WAV", subtype=None, *, hertz=440, rate=8000):
    wave = 0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    out = io.BytesIO()
    soundfile.write(out, wave, rate, subtype, format=kind)
    return out.getvalue()


def add_sound(gm, name="Gong.wav", content=None):
    return ok(gm.post("sounds/", files={"file": (name, content or tone())}))["id"]
