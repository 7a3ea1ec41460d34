"""What a turn used: tokens, the context window, and pages of the web."""

from attrs import frozen


@frozen
class Usage:
    """Tokens, as the provider counted them."""

    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.input_tokens + other.input_tokens, self.output_tokens + other.output_tokens)


@frozen
class WindowUse:
    """How one request filled its `ContextWindow`. Tokens are estimated, on the high side."""

    budget: int
    used: int
    turns_dropped: int
    tools_held_back: int


@frozen
class Source:
    """A page that a web search found."""

    url: str
    title: str = ""
