"""What belongs in the index. One set of rules decides that, for files and for their members alike."""
