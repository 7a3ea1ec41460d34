"""From typed text to a `Reading`: normalised words, with amounts, dates and names marked among them."""

from .numbers import Price
from .reading import Lexicon, Reading, read
from .times import Duration, Period, When
from .tokens import Token
from .vocabulary import vocabulary

__all__ = ["Duration", "Lexicon", "Period", "Price", "Reading", "Token", "When", "read", "vocabulary"]
