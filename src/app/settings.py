"""Settings: a flag, then the environment, then a TOML file in the user's config folder."""

import json
import tomllib
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from attrs import field, fields_dict, frozen
from attrs.converters import optional
from platformdirs import user_config_path, user_data_path

from ..contexts.agent import Permission
from ..contexts.agent.wire import read_date
from .errors import (
    BadContextTokens,
    BadPermissionsFile,
    BadRateSource,
    BadSettings,
    BadSwitch,
    NotLasting,
    UnknownSetting,
)

_SMALLEST_CONTEXT = 2048
_SWITCH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def read_tokens(text: str | None) -> int | None:
    if text is not None and not (text.isdecimal() and int(text) >= _SMALLEST_CONTEXT):
        raise BadContextTokens(value=text, least=_SMALLEST_CONTEXT)
    return None if text is None else int(text)


def _switch(given: str | bool) -> bool:
    if str(given).lower() not in _SWITCH:
        raise BadSwitch(value=given)
    return _SWITCH[str(given).lower()]


def _rate_source(given: str | None) -> str | None:
    if given is not None and given.lower() != "bcb":
        raise BadRateSource(value=given)
    return given


@frozen(kw_only=True)
class Settings:
    """Each has a variable, `COFRINHO_` and its name in capitals, and a key of its name in `config.toml`."""

    db: str = field(factory=lambda: str(user_data_path("cofrinho") / "cofrinho.db"), repr=False)
    household: str | None = None
    backups: str | None = None
    """Their folder."""
    daily_backups: bool = field(default=True, converter=_switch)
    today: date | None = field(default=None, converter=optional(read_date))
    model: str = "offline"
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    timeout: str | None = None
    """Seconds that a turn may take."""
    context_tokens: int | None = field(default=None, converter=read_tokens)
    """The size of the model's context window."""
    temperature: str | None = None
    max_tokens: str | None = None
    """The longest answer."""
    learn: bool = field(default=False, converter=_switch)
    """Whether the model extracts facts, entities and summaries after each reply."""
    permissions: str | None = None
    rates: str | None = field(default=None, converter=_rate_source)
    """`bcb` switches on looking rates up."""
    bcb_url: str | None = None
    pluggy_url: str | None = None
    telegram_token: str | None = field(default=None, repr=False)
    telegram_url: str | None = None
    """The Bot API's address, where it is not Telegram's own."""

    def __attrs_post_init__(self) -> None:
        if self.db == ":memory:":
            raise NotLasting


def load_settings(flags: Mapping[str, str | None], environment: Mapping[str, str]) -> Settings:
    path = user_config_path("cofrinho") / "config.toml"
    in_file, known = _read_toml(path), fields_dict(Settings)
    if unknown := sorted(in_file.keys() - known.keys()):
        raise UnknownSetting(path=path, key=unknown[0], known=", ".join(known))
    layers = [flags, {name: environment.get(f"COFRINHO_{name.upper()}") for name in known}, in_file]
    model = next((layer["model"] for layer in layers if layer.get("model")), "")
    chosen: dict[str, Any] = {}
    for layer in reversed(layers):
        withheld = ("api_key", "base_url") if _for_another_provider(layer.get("model"), model) else ()
        chosen |= {
            name: str(value) for name, value in layer.items() if value not in (None, "") and name not in withheld
        }
    return Settings(**chosen)


def _for_another_provider(beside: object, chosen: object) -> bool:
    """A key or an address that was set beside one provider's model is not handed to a different provider."""
    return ":" in str(beside) and str(beside).partition(":")[0].lower() != str(chosen).partition(":")[0].lower()


def read_permissions(path: str | Path) -> dict[str, Permission]:
    """The names and rules in it are checked where the tools are known."""
    try:
        rules = json.loads(Path(path).expanduser().read_bytes())
    except (OSError, ValueError):
        raise BadPermissionsFile(path=path) from None
    if not isinstance(rules, dict):
        raise BadPermissionsFile(path=path)
    return rules


def _read_toml(path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise BadSettings(path=path, cause=error) from None
