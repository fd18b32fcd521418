"""Makes the index match the disk. Paths are bytes here, so that any name the system allows works."""
