"""From typed text to tokens: normalised words, and the amounts, times and names among them."""

from .numbers import Price
from .reading import AMOUNTS, TIMES, Lexicon, Reading, read
from .times import Period
from .tokens import Token
from .vocabulary import vocabulary

__all__ = ["AMOUNTS", "TIMES", "Lexicon", "Period", "Price", "Reading", "Token", "read", "vocabulary"]
