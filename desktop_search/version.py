"""The release. The build and the app both read it here."""

__version__ = "2.0.0"
