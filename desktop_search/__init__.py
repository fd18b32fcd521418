"""Desktop Search: an index of your folders, ranked by tf-idf and explained."""

from importlib import import_module
from typing import TYPE_CHECKING

from desktop_search.errors import CancelledError, DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.version import __version__ as __version__

if TYPE_CHECKING:
    from desktop_search.collection import Collection
    from desktop_search.extract.page_image import PageBox, PageImage, PageMatch
    from desktop_search.messages import Message
    from desktop_search.ranking import FormulaName
    from desktop_search.search.filters import Filter, FilterField
    from desktop_search.search.options import MatchMode, SearchOptions, SortOrder
    from desktop_search.search.results import (
        Correspondence,
        Facet,
        Facets,
        FolderHit,
        Highlight,
        Hit,
        MailPart,
        MatchingLine,
        Preview,
        QueryTerm,
        Results,
        Snippet,
        TermScore,
    )
    from desktop_search.sync.status import (
        Exclusion,
        FolderStatus,
        IndexerState,
        Problem,
        Progress,
        ProgressCallback,
        Status,
        Verdict,
    )
    from desktop_search.vectors import Metric
    from desktop_search.vectors.progress import StepCallback
    from desktop_search.vectors.results import (
        Cluster,
        Clusters,
        DuplicateGroup,
        Duplicates,
        Keyword,
        Keywords,
        Neighbour,
        Similar,
    )

__all__ = [
    "CancelledError",
    "Cluster",
    "Clusters",
    "Collection",
    "Correspondence",
    "DamagedIndexError",
    "DesktopSearchError",
    "DuplicateGroup",
    "Duplicates",
    "Exclusion",
    "Facet",
    "Facets",
    "Filter",
    "FilterField",
    "FolderHit",
    "FolderStatus",
    "FormulaName",
    "Highlight",
    "Hit",
    "IndexerState",
    "Keyword",
    "Keywords",
    "MailPart",
    "MatchMode",
    "MatchingLine",
    "Message",
    "Metric",
    "Neighbour",
    "NewerFormatError",
    "PageBox",
    "PageImage",
    "PageMatch",
    "Preview",
    "Problem",
    "Progress",
    "ProgressCallback",
    "QueryTerm",
    "Results",
    "SearchOptions",
    "Similar",
    "Snippet",
    "SortOrder",
    "Status",
    "StepCallback",
    "TermScore",
    "Verdict",
]

# The modules that hold those names, quickest to load first.
_HOMES = (
    "messages",
    "sync.status",
    "vectors",
    "vectors.progress",
    "vectors.results",
    "extract.page_image",
    "search.filters",
    "ranking",
    "search.options",
    "search.results",
    "collection",
)

if not TYPE_CHECKING:  # A type checker would take any name for defined.

    def __getattr__(name: str) -> object:
        # Workers and the window import this package too, and should not wait for the search engine.
        if name in __all__:
            for home in _HOMES:
                module = import_module(f"{__name__}.{home}")
                if hasattr(module, name):
                    globals()[name] = getattr(module, name)
                    return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
