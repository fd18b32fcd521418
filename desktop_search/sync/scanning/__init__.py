"""Finds how the disk differs from the catalogue: for start-up, events, lost events and rescans alike."""
