"""Views of files as vectors: similar files, topics and duplicates."""
