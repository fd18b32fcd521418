"""Python loads this into each worker of a test that uses `parsers`.

It logs what is extracted, and stands in for what cannot be had: faulty or better parsers, and cloud files.
"""

import os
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
        if options.ocr and name.startswith("endless"):
            time.sleep(600)
        while name.startswith("slow") and not os.path.exists(f"{log}.go"):
            time.sleep(0.01)
        for document in read_documents(name, stream, options):
            if document.member and not document.unchanged:
                note(f"{name} member")
            yield document

    extract.read_documents = spying
    if size := os.environ.get("PLACEHOLDER_SIZE"):
        disk.is_placeholder = lambda info: info.st_size == int(size)


if "--serve-as-worker" in sys.orig_argv:
    _spy()
if better := os.environ.get("BETTER_FORMAT"):
    from desktop_search.extract import FORMAT_VERSIONS

    FORMAT_VERSIONS[better] += 1
