"""Damages files the way disks and transfers do."""

import io
import zipfile

from tests.samples import zip_of


def damaged(data, chance):
    """The bytes cut short, or with some flipped or zeroed. In a zip file, often those of one entry."""
    if data.startswith(b"PK\x03\x04") and chance.random() < 0.7:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choice(list(entries))
        if chance.random() < 0.15:
            del entries[name]
        else:
            entries[name] = _spoilt(entries[name], chance)
        return zip_of(entries)
    return _spoilt(data, chance)


def _spoilt(data, chance):
    if not data:
        return data
    spoilt = bytearray(data)
    way = chance.choice(["cut", "zero", "replace", "flip", "flip"])
    for _ in range(chance.choice([1, 1, 3, 20])):
        place = chance.randrange(len(data))
        if way == "cut":
            return data[:place]
        if way == "zero":
            run = slice(place, place + chance.choice([1, 4, 64, 512]))
            spoilt[run] = bytes(len(spoilt[run]))
        else:
            spoilt[place] ^= 1 << chance.randrange(8) if way == "flip" else chance.randrange(256)
    return bytes(spoilt)
