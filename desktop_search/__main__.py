"""Starts the command line, or a worker: the frozen app is one program that plays both parts."""

import gc
import os
import sys

_OBJECTS_PER_COLLECTION = 50_000


def main() -> None:
    # Imports and batches make many objects and few cycles, so frequent collections are wasted.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    if sys.argv[1:2] == ["--serve-as-worker"]:
        from pathlib import Path

        from desktop_search.sync.workers.worker import serve

        serve(Path(sys.argv[2]))
    # BLAS threads cost more to start and to keep spinning than our small matrices gain from them.
    if "OPENBLAS_NUM_THREADS" not in os.environ:
        os.environ.update(OPENBLAS_NUM_THREADS="1", DESKTOP_SEARCH_OWN_VARIABLES="OPENBLAS_NUM_THREADS")
    try:
        from desktop_search.cli.main import run
    except KeyboardInterrupt:
        sys.exit(130)
    status = run(sys.argv[1:])
    gc.freeze()  # Spares the collections that Python would make on its way out.
    sys.exit(status)


if __name__ == "__main__":
    main()
