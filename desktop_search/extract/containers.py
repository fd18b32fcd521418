"""The two containers that many formats share: zip, and Microsoft's OLE compound file."""

import zipfile
from typing import BinaryIO


def zip_entries(stream: BinaryIO) -> set[str]:
    """The entries' names in lower case, and the media type that OpenDocument files declare."""
    with zipfile.ZipFile(stream) as archive:
        entries = {name.lower().replace("\\", "/") for name in archive.namelist()}
        if "mimetype" in entries:
            with archive.open("mimetype") as declaration:
                media_type = declaration.read(100).decode("latin-1").strip()
            entries.add(media_type.removesuffix("-template").removesuffix("-master"))
    return entries


def ole_entries(stream: BinaryIO) -> set[str]:
    """The names of the top-level streams, in lower case and marked so that no zip entry passes for one."""
    import olefile

    with olefile.OleFileIO(stream) as container:
        return {f"ole:{entry.name.lower()}" for entry in container.root.kids}
