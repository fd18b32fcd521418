"""Failures that a person can act on. Each message is one line that names the cause."""


class DesktopSearchError(Exception):
    """Something that was asked for cannot be done."""

    @property
    def message(self) -> str:
        """What it was raised with. From the engine that is a `Message`, which has a code."""
        return self.args[0] if self.args else ""


class DamagedIndexError(DesktopSearchError):
    """The index looks damaged. The next update verifies it, and rebuilds it if it is."""


class NewerFormatError(DesktopSearchError):
    """The index or the settings come from a later release, and are left untouched."""


class CancelledError(DesktopSearchError):
    """The caller stopped a long piece of work."""
