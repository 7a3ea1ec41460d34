"""From `PROVIDER:NAME` and the settings to a model: which address, which key, and how long to wait."""

import math
import re
from collections.abc import Mapping
from importlib.util import find_spec
from ipaddress import ip_address
from urllib.parse import urlsplit

from ....app.errors import MissingExtra
from .catalog import PROVIDERS
from .errors import (
    BadAddress,
    BadMaxTokens,
    BadModelName,
    BadTemperature,
    BadTimeout,
    MissingAddress,
    MissingKey,
    UnsendableKey,
)
from .remote import KeySource, RemoteModel
from .target import Target
from .vertex import GoogleTokens, vertex_address

_MAX_TIMEOUT = 3600
_NO_KEY = "none"


def connect(
    name: str,
    *,
    base_url: str | None = None,
    api_key: str | KeySource | None = None,
    timeout: float | str | None = None,
    temperature: float | str | None = None,
    max_tokens: int | str | None = None,
    environment: Mapping[str, str],
) -> RemoteModel:
    """Refuses settings that cannot work, and sends nothing. `api_key` may be a function, asked at each request."""
    provider, model = _split(name)
    ours = environment if _configured_for(provider, environment) else {}
    chosen_address = base_url or ours.get("COFRINHO_BASE_URL")
    seconds = _seconds(provider, environment.get("COFRINHO_TIMEOUT") if timeout is None else timeout)
    address = _address(provider, chosen_address, environment)
    row = PROVIDERS[provider]
    if callable(api_key):
        key = api_key
    else:
        keys = [api_key, ours.get("COFRINHO_API_KEY"), *map(environment.get, row.key_variables)]
        key = _key_source(provider, keys, at_own_address=not chosen_address, timeout=seconds)
    if row.sdk == "anthropic":
        _require("anthropic", extra="anthropic")
    target = Target(
        provider,
        model,
        address,
        row.key_variables,
        temperature=_temperature(environment.get("COFRINHO_TEMPERATURE") if temperature is None else temperature),
        max_tokens=_max_tokens(environment.get("COFRINHO_MAX_TOKENS") if max_tokens is None else max_tokens),
        workspace=environment.get("ANTHROPIC_WORKSPACE_ID", "").strip() or None,
    )
    return RemoteModel(target, row.dialect(target), row.sdk, key, seconds)


def _split(name: str) -> tuple[str, str]:
    provider, _, model = (part.strip() for part in name.partition(":"))
    if provider not in PROVIDERS or not model or not model.isprintable():
        raise BadModelName(name=name[:80], known=", ".join(PROVIDERS))
    return provider, f"google/{model}" if provider == "vertex" and "/" not in model else model


def _configured_for(provider: str, environment: Mapping[str, str]) -> bool:
    """COFRINHO_API_KEY and COFRINHO_BASE_URL belong to the provider in COFRINHO_MODEL, if that names one."""
    configured, colon, _ = environment.get("COFRINHO_MODEL", "").partition(":")
    names_one = bool(colon) or configured in PROVIDERS
    return not names_one or configured.strip().lower() == provider


def _seconds(provider: str, timeout: float | str | None) -> float:
    if timeout is None or timeout == "":
        return PROVIDERS[provider].timeout
    if not 0 < (seconds := _number(timeout)) <= _MAX_TIMEOUT:
        raise BadTimeout(value=str(timeout)[:40], limit=_MAX_TIMEOUT)
    return seconds


def _temperature(given: float | str | None) -> float | None:
    if given is None or given == "":
        return None
    if not 0 <= _number(given) <= 2:
        raise BadTemperature(value=given)
    return _number(given)


def _max_tokens(given: int | str | None) -> int | None:
    if given is None or given == "":
        return None
    if not (str(given).isdecimal() and 16 <= _number(given) <= 200_000):
        raise BadMaxTokens(value=given)
    return int(given)


def _number(given: float | str) -> float:
    try:
        return float(str(given).replace(",", "."))
    except ValueError:
        return math.nan


def _address(provider: str, chosen: str | None, environment: Mapping[str, str]) -> str:
    if not chosen:
        usual = vertex_address(environment) if provider == "vertex" else PROVIDERS[provider].address
        if usual is None:
            raise MissingAddress
        return usual
    address = chosen.strip().rstrip("/")
    if not _is_address(address):
        raise BadAddress
    if provider == "anthropic":
        return address.removesuffix("/v1")
    return f"{address}/v1" if provider == "ollama" and not urlsplit(address).path else address


def _is_address(text: str) -> bool:
    """With no user, password or query, since errors name the host and paths are appended."""
    try:
        parts = urlsplit(text)
        host = parts.hostname or ""
        if not re.fullmatch(r"([\w-]{1,63}\.)*[a-z_][\w-]{0,62}\.?", host):
            ip_address(host)
        return parts.port != 0 and bool(re.fullmatch(r"https?://[\w.:/%~+=\[\]-]+", text, re.ASCII))
    except ValueError:
        return False


def _key_source(provider: str, keys: list[str | None], *, at_own_address: bool, timeout: float) -> KeySource:
    """The first of `keys` that is set. A provider's own servers are never sent what is plainly another's key."""
    foreign = tuple(prefix for name, row in PROVIDERS.items() if name != provider for prefix in row.key_prefixes)
    given = (key.strip() for key in keys if key)
    key = next((key for key in given if key and not (at_own_address and key.startswith(foreign))), None)
    if key is None and provider == "vertex":
        _require("google", "google.auth", "requests", extra="vertex")
        return GoogleTokens(timeout)
    if key is None and (variables := PROVIDERS[provider].key_variables):
        raise MissingKey(provider=provider, variable=variables[0])
    if key and not re.fullmatch(r"[!-~]+", key):
        raise UnsendableKey(provider=provider)
    return lambda: key or _NO_KEY


def _require(*modules: str, extra: str) -> None:
    if not all(map(find_spec, modules)):
        raise MissingExtra(extra=extra)
