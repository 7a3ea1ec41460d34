"""Recording, correcting and removing an expense."""
