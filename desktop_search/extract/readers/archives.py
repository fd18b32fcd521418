"""zip, tar, and files compressed with gzip, bzip2 or xz."""

import bz2
import gzip
import io
import lzma
import os
import stat
import tarfile
import zipfile
from functools import partial
from typing import IO, Self, cast

from desktop_search.extract.dates import local_date
from desktop_search.extract.decoding import decode, encoding_of
from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import FORMAT_NAMED, Parts, Source
from desktop_search.extract.kinds import suffix_of
from desktop_search.extract.members import Member, MemberNames, rule_path
from desktop_search.extract.problems import DAMAGED, LOCKED
from desktop_search.extract.readers.package import is_locked, open_entry

_NAME_IS_UTF8 = 0x800


def read_zip(source: Source) -> Parts:
    with zipfile.ZipFile(source.stream) as archive:
        files = [
            (path, entry)
            for path, entry in zip(_zip_paths(archive), archive.filelist, strict=True)
            if not (path.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16))
        ]
        # One problem for the archive says more than one for each of its files.
        if _has_locked_member(files, source):
            source.document.problem = LOCKED
        for path, entry in files:
            opener = io.BytesIO if is_locked(entry) else partial(open_entry, archive, entry)
            yield Member(path, opener, entry.file_size, local_date(*entry.date_time))


def _has_locked_member(files: list[tuple[str, zipfile.ZipInfo]], source: Source) -> bool:
    """Excluded members do not count, and the rules know each by the name that it is going to claim."""
    if not any(is_locked(entry) for _, entry in files):
        return False
    names = MemberNames()
    for path, entry in files:
        name = names.claim(path)
        if is_locked(entry) and not source.options.is_excluded(rule_path(source.rule_path, name)):
            return True
    return False


def _zip_paths(archive: zipfile.ZipFile) -> list[str]:
    """Many programs write names in the system's encoding, which `zipfile` takes for code page 437."""
    undeclared = {
        entry.filename: entry.filename.encode("cp437", errors="replace")
        for entry in archive.filelist
        if not (entry.flag_bits & _NAME_IS_UTF8 or entry.filename.isascii())
    }
    encoding = (undeclared and encoding_of(b"\n".join(undeclared.values()))) or "cp437"
    decoded = {name: decode(raw, encoding) for name, raw in undeclared.items()}
    return [decoded.get(name, name).replace("\\", "/") for name in archive.namelist()]


def read_tar(source: Source) -> Parts:
    return _tar_members(source.stream, source)


def read_compressed(source: Source) -> Parts:
    with _decompressed(source) as stream:
        if _starts_like_tar(stream):
            yield from _tar_members(stream, source)
            return
    has_suffix = suffix_of(source.name) in FORMAT_NAMED["compressed"].suffixes.split()
    yield Member(
        os.path.splitext(source.name)[0] if has_suffix else source.name, partial(_decompressed, source)
    )


def _decompressed(source: Source) -> IO[bytes]:
    source.stream.seek(0)
    magic = source.stream.read(2)
    source.stream.seek(0)
    if magic == b"\x1f\x8b":
        return cast(IO[bytes], gzip.open(source.stream))
    return bz2.open(source.stream) if magic == b"BZ" else lzma.open(source.stream)


def _starts_like_tar(stream: IO[bytes]) -> bool:
    header = stream.read(tarfile.BLOCKSIZE)
    stream.seek(0)
    try:
        tarfile.TarInfo.frombuf(header, "utf-8", "replace")
    except tarfile.HeaderError:
        return False
    return True


class _CheckedEntry(tarfile.TarInfo):
    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        """`tarfile` would take a broken or missing header for the end of the archive."""
        try:
            return super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if type(error).__name__ == "EOFHeaderError":
                raise
            raise UnreadableError(DAMAGED) from error


def _tar_members(stream: IO[bytes], source: Source) -> Parts:
    with tarfile.TarFile(
        fileobj=stream, tarinfo=_CheckedEntry, encoding="utf-8", errors="replace"
    ) as archive:
        while entry := archive.next():
            if entry.isfile():
                yield Member(entry.name, partial(_open_tar_entry, archive, entry), entry.size, entry.mtime)
            # Passing over the rest of an entry unpacks it too.
            source.budget.spend(size=max(archive.offset - stream.tell(), 0))


def _open_tar_entry(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> IO[bytes]:
    return archive.extractfile(entry) or io.BytesIO()
