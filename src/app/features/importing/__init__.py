"""Bank statements: importing one, and correcting what its lines were taken for."""
