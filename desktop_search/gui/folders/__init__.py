"""Choosing what is indexed, and seeing how the indexing goes."""
