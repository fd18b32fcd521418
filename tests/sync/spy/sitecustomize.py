"""Python loads this into each worker of a test that uses `parsers`.

It logs what is extracted, and stands in for what cannot be had: faulty or better parsers, and cloud files.
"""

import io
import os
import pkgutil
import re
import sys
import time


def _misbehave(name):
    if name.startswith("crash"):
        os._exit(9)
    if name.startswith("hang"):
        re.match("(a+)+b", "a" * 100)  # Holds the interpreter, as a parser written in C does.
    if name.startswith("glutton"):
        _hoard = b"x" * 400_000_000
        time.sleep(600)


class _Buggy(io.BytesIO):
    def read(self, size=-1):
        raise NameError("confidential")


def _break(path):
    """Makes a function fail until slow files are let go."""
    owner, name = path.rsplit(".", 1)
    owner = pkgutil.resolve_name(f"desktop_search.{owner}")
    sound = getattr(owner, name)

    def broken(*arguments, **options):
        if not os.path.exists(f"{os.environ['PARSED_LOG']}.go"):
            raise NameError("confidential")
        return sound(*arguments, **options)

    setattr(owner, name, broken)


def _spy():
    from desktop_search import extract
    from desktop_search.sync import disk

    read_documents, log = extract.read_documents, os.environ["PARSED_LOG"]

    def note(line):
        with open(log, "a") as file:
            print(line, file=file)

    def spying(name, stream, options):
        note(f"{name} ocr" if options.ocr else name)
        _misbehave(name)
        if name.startswith("buggy") and not os.path.exists(f"{log}.go"):
            stream = _Buggy(stream.read())
        if options.ocr and name.startswith("endless"):
            time.sleep(600)
        while name.startswith("slow") and not os.path.exists(f"{log}.go"):
            time.sleep(0.01)
        for document in read_documents(name, stream, options):
            if document.member and not document.unchanged:
                note(f"{name} member")
            yield document

    def unpacking(name, *arguments):
        note(f"{name} unpacked")
        _misbehave(name)
        return member_bytes(name, *arguments)

    member_bytes = extract.member_bytes
    extract.read_documents, extract.member_bytes = spying, unpacking
    if path := os.environ.get("BROKEN_IN_WORKERS"):
        _break(path)
    if size := os.environ.get("PLACEHOLDER_SIZE"):
        disk.is_placeholder = lambda info: info.st_size == int(size)


if "--serve-as-worker" in sys.orig_argv:
    _spy()
if better := os.environ.get("BETTER_FORMAT"):
    from desktop_search.extract import FORMAT_VERSIONS

    FORMAT_VERSIONS[better] += 1
