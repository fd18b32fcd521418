"""Desktop Search: an index of your folders, ranked by tf-idf and explained."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from desktop_search.collection import Collection

from desktop_search.errors import DesktopSearchError

__version__ = "1.0.0"
__all__ = ["Collection", "DesktopSearchError"]


def __getattr__(name: str) -> Any:
    # Workers and the window import this package too, and should not wait for the search engine.
    if name == "Collection":
        from desktop_search.collection import Collection

        return Collection
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
