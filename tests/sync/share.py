"""A program that stands in for a network share: it mounts a read-only FUSE file system of a few notes.

SIGSTOP hangs it. After SIGUSR1 each answer takes a second, until the next SIGUSR1.
"""

import ctypes
import errno
import os
import signal
import struct
import sys
import time
from contextlib import suppress

LOOKUP, GETATTR, OPEN, READ, RELEASE, FLUSH, INIT, OPENDIR, READDIR, RELEASEDIR = (
    1, 3, 14, 15, 18, 25, 26, 27, 28, 29
)  # fmt: skip
UNANSWERED = (2, 36, 42)
ROOT = 1
NODES = {f"shared{number}.txt".encode(): number + 2 for number in range(3)}
TEXT = b"vicuna wool\n"
_CACHED_SECONDS = 60
_REQUEST = struct.Struct("<4xIQQ16x")


def attributes(node):
    mode = 0o40555 if node == ROOT else 0o100444
    return struct.pack("<6Q12x2I20x", node, len(TEXT), 1, *[1_600_000_000] * 3, mode, 1)


def listing(after):
    rows = (
        struct.pack("<2Q2I16s", node, node, len(name), 8, name)
        for name, node in NODES.items()
        if node > after
    )
    return b"".join(rows)


def answer(operation, node, body):
    """Bytes, or the number of an error."""
    if operation == INIT:
        return struct.pack("<2I12xI", 7, 22, 4096)
    if operation == LOOKUP:
        found = NODES.get(body.rstrip(b"\0"))
        return struct.pack("<Q32x", found) + attributes(found) if found else errno.ENOENT
    if operation == GETATTR:
        return struct.pack("<Q8x", _CACHED_SECONDS) + attributes(node)
    if operation in (READ, READDIR):
        offset, size = struct.unpack_from("<8xQI", body)
        return TEXT[offset : offset + size] if operation == READ else listing(offset)
    if operation in (OPEN, OPENDIR):
        return bytes(16)
    return b"" if operation in (RELEASE, RELEASEDIR, FLUSH) else errno.ENOSYS


def serve(place):
    delay = [0]
    signal.signal(signal.SIGUSR1, lambda *_: delay.append(1 - delay[-1]))
    device = os.open("/dev/fuse", os.O_RDWR)
    options = f"fd={device},rootmode=40000,user_id={os.getuid()},group_id={os.getgid()}"
    if ctypes.CDLL(None).mount(b"notes", os.fsencode(place), b"fuse.notes", 0, options.encode()):
        return
    print("mounted", flush=True)
    while True:
        request = os.read(device, 1 << 20)
        operation, number, node = _REQUEST.unpack_from(request)
        if operation not in UNANSWERED:
            time.sleep(delay[-1])
            reply = answer(operation, node, request[_REQUEST.size :])
            error, data = (reply, b"") if isinstance(reply, int) else (0, reply)
            with suppress(FileNotFoundError):  # Whoever asked was killed.
                os.write(device, struct.pack("<IiQ", 16 + len(data), -error, number) + data)


if __name__ == "__main__":
    serve(sys.argv[1])
