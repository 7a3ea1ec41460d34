"""A form's fields, as a person fills them, made into a tool's arguments.

A field is named after its argument, but for these:

- `sign` is "-" for a refund, a withdrawal or an overdraft, since a phone's number pad has no minus;
- `pick.ANY` is one choice among different arguments, such as `paidBy=Ana` or `joint=true`;
- `share.MEMBER` is a member's weight in a custom split.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal

from pydantic import ValidationError

from ...app.errors import NothingToChange
from ...app.fields import typed_amount, typed_currency, typed_rate, typed_signed_amount
from ...contexts.agent import Declaration, Json
from ...shared import CofrinhoError
from .errors import BadForm, InField
from .refusals import in_their_words

_AMOUNTS = frozenset({"amount", "balance", "saved", "limit"})
_PRICE = frozenset({"amount", "sign", "currency"})
_DECIMALS = frozenset({"rate", "value", "raisePercent"})


def arguments(tool: Declaration, fields: Mapping[str, str], currency: str) -> Json:
    """`currency` is the household's."""
    args: Json = {}
    for name, text in fields.items():
        kind, _, rest = name.partition(".")
        with _blaming(name):
            if kind == "pick":
                args.update([text.partition("=")[::2]])
            elif kind == "share":
                args.setdefault("shares", []).append({"member": rest, "weight": typed_amount(text.removesuffix("%"))})
            elif name in _AMOUNTS:
                args[name] = _signed(typed_signed_amount(text), fields.get("sign"))
            elif name != "sign":
                args[name] = typed_rate(text.removesuffix("%")) if name in _DECIMALS else text
    for name in _AMOUNTS & fields.keys():
        args |= _currency_named(tool, name, fields[name], currency)
    for name, value in args.items():
        _check(tool, name, value)
    return args


def changes(tool: Declaration, was: Mapping[str, str], fields: Mapping[str, str], currency: str) -> Json:
    """Only what the person changed, so that a form left open never takes back what the partner did meanwhile.

    `was` has every field that could be edited, as it started. Another `month` is a new entry, and takes them all.
    """
    touched = {name for name, text in was.items() if fields.get(name, "") != text.strip()}
    if not touched:
        raise NothingToChange
    kept = set() if "month" in touched else was.keys() - touched - {"month"} - (_PRICE if touched & _PRICE else set())
    cleared = {name: _blank(name, was[name]) for name in touched - fields.keys() if name != "sign" and "." not in name}
    return arguments(tool, {name: text for name, text in fields.items() if name not in kept}, currency) | cleared


def _blank(name: str, was: str) -> object:
    return 0 if name in _AMOUNTS else False if was == "true" else ""


def _signed(amount: Decimal, sign: str | None) -> Decimal:
    return -abs(amount) if sign == "-" else amount


def _currency_named(tool: Declaration, field: str, text: str, home: str) -> Json:
    """Forty euros are never saved as forty reais."""
    named = typed_currency(text)
    if named and "currency" in tool.arguments.model_fields:
        return {"currency": named}
    if named not in (None, home):
        raise InField("Escreva só o número, sem a moeda.", field)
    return {}


def _check(tool: Declaration, name: str, value: object) -> None:
    """Each argument by itself, which tells the field that a refusal is about."""
    try:
        with _blaming(name):
            tool.arguments.model_validate({name: value})
    except ValidationError as error:
        problems = {each["type"] for each in error.errors()} - {"missing"}
        if "extra_forbidden" in problems:
            raise BadForm from None
        if problems:
            raise InField("Não entendi o que está neste campo.", name) from None


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except CofrinhoError as error:
        raise InField(in_their_words(error), field) from None
