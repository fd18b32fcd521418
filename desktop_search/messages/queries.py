"""What a search ignored, and why a search or an exploration cannot be done."""
