"""A Brazilian couple's budget, goals and plans, asked about in Portuguese and answered to the cent."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._public import *  # noqa: F403
else:
    # Importing any module runs this one, and a command needs only part of the package.
    # So the public names are loaded together, when the first is asked for.

    def __getattr__(name: str) -> object:
        if name.isidentifier() and not find_spec(f"{__name__}.{name}"):  # `from . import bootstrap` asks here first
            public = import_module("._public", __name__)
            if name in ("__all__", *public.__all__):
                return globals().setdefault(name, getattr(public, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list({*__getattr__("__all__"), *globals()})
