from contextlib import ExitStack

import pytest

from tests.vectors.helpers import fill, snapshot_of


@pytest.fixture
def indexed(shelf):
    """Indexes rounds of files and returns a snapshot."""
    with ExitStack() as stack:
        yield lambda *rounds: stack.enter_context(snapshot_of(fill(shelf, *rounds)))
