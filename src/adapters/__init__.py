"""Everything that touches the outside: models, storage, bank files and the ways in."""
