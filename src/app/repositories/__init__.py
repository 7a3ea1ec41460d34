"""How the domain's values are kept as rows, written once over the storage port for every store."""
