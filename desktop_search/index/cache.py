"""Keeps decoded parts of segments between searches. Segments never change, so nothing goes stale."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Cache:
    """Drops what was used least recently, by weight in bytes. Safe to share between threads."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._items: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, load: Callable[[], tuple[T, int]]) -> T:
        """`load` returns the value and its weight."""
        with self._lock:
            if (item := self._items.get(key)) is not None:
                self._items.move_to_end(key)
                return item[0]
        value, weight = load()
        with self._lock:
            if key not in self._items:
                self._items[key] = value, weight
                self._room -= weight
            while self._room < 0:
                self._room += self._items.popitem(last=False)[1][1]
        return value
