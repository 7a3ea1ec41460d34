"""Text as HTML. Whatever a person or a model wrote is escaped, and nothing in it can become a link or an image."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from ...shared import Money

_AMOUNT = re.compile(r"(-?(?:\b[A-Z]{0,3}\$|[€£¥]) [0-9][0-9.]*(?:,[0-9]+)?(?<!\.))")


def unbroken(amount: Money | str) -> Markup:
    """So that a line never ends between "R$" and its digits."""
    return Markup('<span class="amount">{}</span>').format(str(amount))


def prose(text: str) -> Markup:
    """A text with its amounts set off. `join` and `format` escape every piece."""
    return Markup().join(unbroken(piece) if place % 2 else piece for place, piece in enumerate(_AMOUNT.split(text)))


def markdown(text: str) -> Markup:
    """The bold, lists and tables that models write."""
    return Markup(_MARKDOWN.render(text))


def _text(_: object, tokens: Sequence[Token], at: int, *more: Any) -> str:
    return str(prose(tokens[at].content))


def _as_typed(_: object, tokens: Sequence[Token], at: int, *more: Any) -> str:
    return tokens[at].markup


_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(["newline", "emphasis", "list", "table", "heading"])
_MARKDOWN.add_render_rule("text", _text)
# Banks write "IFD*SUSHI" and "UBER*TRIP", so a single asterisk is no emphasis.
_MARKDOWN.add_render_rule("em_open", _as_typed)
_MARKDOWN.add_render_rule("em_close", _as_typed)
# A cell's alignment would be an inline style, which the page's policy forbids.
for _rule, _html in {
    "th_open": "<th>",
    "td_open": "<td>",
    "heading_open": "<p><b>",
    "heading_close": "</b></p>",
}.items():
    _MARKDOWN.add_render_rule(_rule, lambda *_, html=_html: html)
