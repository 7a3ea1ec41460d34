"""What is remembered about each member."""
