"""The command line. It calls `Collection`, and loads Qt only to open the window."""
