"""Text to words with offsets, word forms and languages. Documents and queries both come through here."""
