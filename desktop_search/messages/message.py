"""The types of a message and of its code."""

from collections.abc import Callable
from enum import Enum
from typing import Any, Self

Value = str | int | float
"""A `Message` is a value too, and is put into words along with the one that holds it."""


class Code(Enum):
    """A member's value is its English wording, with a `{name}` for each value."""


class Message(str):
    """As a string it is the English wording, which is what JSON and Python callers get."""

    code: Code
    values: dict[str, Value]

    def __new__(cls, code: Code, /, **values: Value) -> Self:
        message = super().__new__(cls, _fill(code, values, str, "{:,}".format))
        message.code, message.values = code, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[Any, ...], dict[str, Value]]:
        return (self.code,), self.values

    def worded(self, translate: Callable[[str], str], number: Callable[[float], str]) -> str:
        """In another language, given how to translate a wording and how to write a number."""
        return _fill(self.code, self.values, translate, number)


def _fill(
    code: Code, values: dict[str, Value], translate: Callable[[str], str], number: Callable[[float], str]
) -> str:
    def word(value: Value) -> str:
        if isinstance(value, Message):
            return value.worded(translate, number)
        return value if isinstance(value, str) else number(value)

    return translate(code.value).format_map({name: word(value) for name, value in values.items()})
