"""The bounded contexts. They do no I/O and read no clock: dates and ids come in as arguments."""
