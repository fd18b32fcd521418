"""The store: a catalogue of files, and immutable segments of words, in one SQLite database.

An *entry* is anything that a search can list: a file, or a member of one. An entry with at least one word of
text is a document. docs/architecture.md describes the format.
"""
