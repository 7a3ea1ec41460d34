"""What the members earn."""
