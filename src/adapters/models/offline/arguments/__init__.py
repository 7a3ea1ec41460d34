"""The readers that a form names for its arguments, by subject.

A reader takes a `Filling`, takes out of it the tokens that it uses, and gives the argument's value: None if the
message does not state it, a `Doubt` where it would have to guess, or `Several` arguments that only make sense together.
"""

from .filling import Doubt, Filling, Several

__all__ = ["Doubt", "Filling", "Several"]
