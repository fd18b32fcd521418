"""The least that makes a file of Microsoft's binary formats. `samples.py` lists these with the others."""

import struct

_END_OF_CHAIN, _FAT_SECTOR, _NONE = 0xFFFFFFFE, 0xFFFFFFFD, 0xFFFFFFFF


class _Sectors:
    def __init__(self, size):
        self.size, self.data, self.chains = size, bytearray(), []

    def add(self, data):
        """Store `data` and return its first sector."""
        first, count = len(self.chains), -(-len(data) // self.size)
        if not count:
            return _END_OF_CHAIN
        self.chains += [*range(first + 1, first + count), _END_OF_CHAIN]
        self.data += data.ljust(count * self.size, b"\0")
        return first

    def table(self):
        data = struct.pack(f"<{len(self.chains)}I", *self.chains)
        return data + b"\xff" * (-len(data) % 512)


def ole(tree):
    """An OLE container of up to 7 MB, from a dictionary of streams (bytes) and folders (dictionaries)."""
    large, small = _Sectors(512), _Sectors(64)
    entries = [{"name": "Root Entry", "type": 5}]

    def add_children(parent, children):
        previous = None
        for name in sorted(children, key=lambda name: (len(name), name.upper())):
            entry = {"name": name, "type": 1}
            (previous or parent)["next" if previous else "child"] = len(entries)
            entries.append(previous := entry)
            if isinstance(content := children[name], dict):
                add_children(entry, content)
            else:
                entry.update(
                    type=2, start=(small if len(content) < 4096 else large).add(content), size=len(content)
                )

    def packed(entry):
        name = (entry["name"] + "\0").encode("utf-16-le")
        links = (_NONE, entry.get("next", _NONE), entry.get("child", _NONE))
        place = (entry.get("start", 0), entry.get("size", 0))
        return struct.pack("<64sHBB3I36xIQ", name, len(name), entry["type"], 1, *links, *place)

    add_children(entries[0], tree)
    entries[0].update(start=large.add(small.data), size=len(small.data))
    small_table = (large.add(small.table()), len(small.table()) // 512)
    directory = large.add(b"".join(map(packed, entries)))
    table_sectors = range(len(large.chains), len(large.chains) + -(-len(large.chains) // 127))
    large.chains += [_FAT_SECTOR] * len(table_sectors)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H10x", 0x3E, 3, 0xFFFE, 9, 6)
    header += struct.pack("<8I", len(table_sectors), directory, 0, 4096, *small_table, _END_OF_CHAIN, 0)
    header += struct.pack(f"<{len(table_sectors)}I", *table_sectors)
    return header.ljust(512, b"\xff") + large.data + large.table()


def _wide(text):
    return text.encode("utf-16-le")


def doc(text, *, locked=False):
    characters = _wide(text.replace("\n", "\r") + "\r")
    count = len(characters) // 2
    pieces = struct.pack("<BI2IHIH", 2, 16, 0, count, 0, 1024, 0)
    header = bytearray(1024)
    struct.pack_into("<HH6xH", header, 0, 0xA5EC, 0xC1, 0x1204 | 0x100 * locked)
    for offset, value in {32: 14, 62: 22, 76: count, 152: 93, 422: len(pieces)}.items():
        struct.pack_into("<I", header, offset, value)
    return ole({"WordDocument": bytes(header) + characters, "1Table": pieces})


def xls_record(record_type, body=b""):
    return struct.pack("<HH", record_type, len(body)) + body


def xls_string(text):
    return struct.pack("<HB", len(_wide(text)) // 2, 1) + _wide(text)


def xls(*sheets, extra_records=b""):
    """The sheets are named 1, 2 and so on. `extra_records` go into the first."""

    def section(kind, records):
        return xls_record(0x809, struct.pack("<HH12x", 0x600, kind)) + records + xls_record(10)

    def cells(text):
        rows = enumerate(text.splitlines())
        return b"".join(xls_record(0x204, struct.pack("<H4x", row) + xls_string(line)) for row, line in rows)

    def listing(offsets):
        rows = enumerate(offsets, 1)
        return section(
            5, b"".join(xls_record(133, struct.pack("<I2xBx", at, 1) + b"%d" % n) for n, at in rows)
        )

    bodies = [section(16, cells(text) + (b"" if n else extra_records)) for n, text in enumerate(sheets)]
    start = len(listing([0] * len(sheets)))
    offsets = [start + sum(map(len, bodies[:n])) for n in range(len(sheets))]
    return ole({"Workbook": listing(offsets) + b"".join(bodies)})


def _xlsb_record(record_type, body=b""):
    def number(value):
        return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)

    return number(record_type) + number(len(body)) + body


def _xlsb_string(text):
    return struct.pack("<I", len(_wide(text)) // 2) + _wide(text)


def xlsb_workbook(count):
    sheets = (
        struct.pack("<4xI", n + 1) + _xlsb_string(f"r{n}") + _xlsb_string(str(n + 1)) for n in range(count)
    )
    return b"".join(_xlsb_record(156, sheet) for sheet in sheets) + _xlsb_record(144) + _xlsb_record(132)


def xlsb_sheet(text):
    lines = text.splitlines()
    rows = b"".join(
        _xlsb_record(0, struct.pack("<I13x", row)) + _xlsb_record(6, bytes(8) + _xlsb_string(line))
        for row, line in enumerate(lines)
    )
    size = _xlsb_record(148, struct.pack("<4xI8x", max(len(lines) - 1, 0)))
    return _xlsb_record(129) + size + _xlsb_record(145) + rows + _xlsb_record(146) + _xlsb_record(130)


def ppt(*slides, notes=""):
    """`notes` go with the first slide."""

    def record(record_type, body, flags=0):
        return struct.pack("<HHI", flags, record_type, len(body)) + body

    def page(record_type, text, notes_id=0):
        text_box = record(
            0xF00D, record(3999, b"\4\0\0\0") + record(4000, _wide(text.replace("\n", "\r"))), 15
        )
        return record(record_type, record(1007, struct.pack("<16xI4x", notes_id)) + text_box, 15)

    def listing(instance, object_ids):
        entries = (record(1011, struct.pack("<I8xI4x", number, 256 + number)) for number in object_ids)
        return record(4080, b"".join(entries), instance << 4 | 15)

    notes_object = len(slides) + 2
    objects = [
        record(1000, listing(0, range(2, notes_object)) + listing(2, [notes_object]), 15),
        *(page(1006, text, 0 if n else 256 + notes_object) for n, text in enumerate(slides)),
        page(1008, notes),
    ]
    offsets = [sum(map(len, objects[:n])) for n in range(len(objects))]
    stream = b"".join(objects)
    directory = record(6002, struct.pack(f"<{len(offsets) + 1}I", len(offsets) << 20 | 1, *offsets))
    edit = record(4085, struct.pack("<12xII8x", len(stream), 1))
    user = record(4086, struct.pack("<III8x", 20, 0xE391C05F, len(stream + directory)))
    return ole({"PowerPoint Document": stream + directory + edit, "Current User": user})


def msg_item(properties, folders=None):
    """A message, recipient or attachment, from its properties by number."""
    streams = {
        f"__substg1.0_{tag:04X}{'001F' if isinstance(value, str) else '0102'}": (
            _wide(value) if isinstance(value, str) else value
        )
        for tag, value in properties.items()
    }
    return {"__properties_version1.0": bytes(32)} | streams | (folders or {})


def msg(text, subject="Note", attachments=None):
    folders = {
        f"__attach_version1.0_#{number:08X}": msg_item({0x3707: name, 0x3701: content})
        for number, (name, content) in enumerate((attachments or {}).items())
    }
    return ole(msg_item({0x0037: subject, 0x0C1A: "Ada", 0x1000: text}, folders))
