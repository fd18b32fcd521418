"""What the vector features return. Attribute names are the keys of the commands' JSON."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Keyword:
    term: str
    weight: float
    count: int
    df: int
    tf: float
    idf: float


@dataclass(frozen=True, slots=True)
class Keywords:
    terms: list[Keyword]


@dataclass(frozen=True, slots=True)
class Neighbour:
    id: int
    path: str
    member: str | None
    title: str
    distance: float
    shared: list[str]
    """The words that do most to make the two files close."""


@dataclass(frozen=True, slots=True)
class Similar:
    hits: list[Neighbour]


@dataclass(frozen=True, slots=True)
class Cluster:
    """A topic. `paths`, `members`, `ids` and `points` have one item for each of its documents."""

    label: list[str]
    paths: list[str]
    members: list[str | None]
    ids: list[int]
    points: list[tuple[float, float]]
    """Places on the map, each coordinate from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Clusters:
    clusters: list[Cluster]


@dataclass(frozen=True, slots=True)
class DuplicateGroup:
    identical: bool
    paths: list[str]
    members: list[str | None]
    ids: list[int]


@dataclass(frozen=True, slots=True)
class Duplicates:
    groups: list[DuplicateGroup]
