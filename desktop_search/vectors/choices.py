"""Checks an option that is chosen by name. Search, which lies above this package, uses it too."""

from collections.abc import Collection

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure


def require_choice(value: object, choices: Collection[str], refusal: QueryFailure) -> None:
    """Raises the `refusal`, with the choices, unless the value is one of them."""
    if not isinstance(value, str) or value not in choices:
        raise DesktopSearchError(Message(refusal, value=repr(value), choices=", ".join(choices)))
