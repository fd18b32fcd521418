"""The list of hits, in the middle of the window."""
