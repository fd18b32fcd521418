"""Starts the command line, or a worker: the frozen app is one program that plays both parts."""

import os
import sys


def main() -> None:
    if sys.argv[1:2] == ["--serve-as-worker"]:
        from pathlib import Path

        from desktop_search.sync.worker import serve

        serve(Path(sys.argv[2]))
    # Starting a thread for each core would be a large part of a search's time.
    if sys.argv[1:2] != ["cluster"] and len(sys.argv) > 1:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from desktop_search.cli.main import run
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
