"""The use cases: transactions around the contexts, the `Cofrinho` facade, and the wiring of adapters."""
