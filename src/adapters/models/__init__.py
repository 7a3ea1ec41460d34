"""Implementations of the `LanguageModel` port."""
