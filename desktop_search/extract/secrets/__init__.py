"""The one place that knows what a secret looks like.

A *store* is a file of passwords or keys, of which no text is kept. Any other secret is *cut*: blanked out
of the text around it. An *anchor* is a few fixed characters in or beside a secret.
"""

from desktop_search.extract.secrets.names import is_secret_name, withheld_by_name
from desktop_search.extract.secrets.screening import holds_secret, screen, without_secrets
from desktop_search.extract.secrets.stores import starts_like_store

SECRETS_VERSION = 1
"""Raise it whenever more is recognised, to have stored text screened again."""

__all__ = [
    "SECRETS_VERSION",
    "holds_secret",
    "is_secret_name",
    "screen",
    "starts_like_store",
    "withheld_by_name",
    "without_secrets",
]
