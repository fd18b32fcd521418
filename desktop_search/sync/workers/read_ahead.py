"""Has the disk fetch the next files while a worker parses the last. Only Linux takes such advice."""

import os
import sys
from contextlib import suppress

from desktop_search.sync import disk
from desktop_search.sync.workers.tasks import FileJob

_FILES = 64
"""Enough to keep a disk's queue full."""


class ReadAhead:
    def __init__(self, files: list[FileJob], head_bytes: int) -> None:
        self._files = files
        self._head_bytes = head_bytes
        self._asked = 0
        self._blocks_read = -1

    def reach(self, place: int) -> None:
        if sys.platform == "linux" and place % _FILES == 0:
            import resource

            before, self._blocks_read = self._blocks_read, resource.getrusage(resource.RUSAGE_SELF).ru_inblock
            # While the files come from the cache, asking costs more than it saves.
            if self._blocks_read == before:
                return
            first, self._asked = max(self._asked, place + 1), place + 2 * _FILES
            for job in self._files[first : self._asked]:
                with suppress(OSError):
                    descriptor = disk.open_regular(os.path.join(job.parent, job.name))
                    try:
                        os.posix_fadvise(descriptor, 0, self._head_bytes, os.POSIX_FADV_WILLNEED)
                    finally:
                        os.close(descriptor)
