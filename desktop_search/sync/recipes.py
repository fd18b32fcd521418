"""A *recipe* records how a file was read, so that a better extractor reads only its own files again."""

import os
from collections.abc import Iterable
from functools import cache

from desktop_search.extract import FORMAT_VERSIONS, kind_of

_PICTURES = "pictures"


def is_costly(name: bytes) -> bool:
    """Whether extracting such a file costs more than copying the stored text of an identical one."""
    return kind_of(os.fsdecode(name)) not in ("text", "code", "other")


def _versions(pictures: bool) -> dict[str, int]:
    return {**FORMAT_VERSIONS, _PICTURES: int(pictures)}


def recipe_of(formats: Iterable[str], *, has_pictures: bool, pictures: bool) -> str:
    used = {*formats, _PICTURES} if has_pictures else set(formats)
    versions = _versions(pictures)
    return ",".join(f"{name}:{versions[name]}" for name in sorted(used))


@cache
def is_current(recipe: str, pictures: bool) -> bool:
    versions = _versions(pictures)
    steps = (step.rpartition(":") for step in recipe.split(",") if step)
    return all(versions.get(name) == int(version) for name, _, version in steps)
