"""An MP3's length by its frames. Where no header states it, libsndfile guesses from the first."""

import re

_KILOBITS = {
    True: (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),
    False: (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
}
"""For MPEG 1, and for the later versions."""
_RATES = (44_100, 48_000, 32_000)
_RATE_DIVISORS = {3: 1, 2: 2, 0: 4}
"""By the version's two bits."""
_HEADER = re.compile(rb"\xff([\xe2\xe3\xf2\xf3\xfa\xfb])([\x10-\xef])")


def seconds_of_frames(content: bytes) -> float:
    """Of the unbroken run of layer III frames with which `content` starts."""
    seconds, place = 0.0, 0
    while header := _HEADER.match(content, place):
        version, (code,) = header[1][0] >> 3 & 3, header[2]
        if code >> 2 & 3 == 3:
            break
        rate = _RATES[code >> 2 & 3] // _RATE_DIVISORS[version]
        samples, kilobits = 1152 if version == 3 else 576, _KILOBITS[version == 3][(code >> 4) - 1]
        place += samples * kilobits * 125 // rate + (code >> 1 & 1)
        seconds += samples / rate
    return seconds
