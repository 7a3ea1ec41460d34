"""What the application needs from the outside: a store, and readers and writers of files."""
