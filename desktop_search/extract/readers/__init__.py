"""One module per family of formats. `formats.py` names their readers and says what a reader does."""
