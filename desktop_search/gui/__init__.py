"""The window. It reaches the index only through `Collection`, and never on the GUI thread."""
