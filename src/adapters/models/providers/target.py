"""One model at one provider, and what was chosen for it."""

from typing import Any
from urllib.parse import urlsplit

from attrs import frozen

from ....contexts.agent import Json


@frozen
class Target:
    provider: str
    model: str
    address: str
    key_variables: tuple[str, ...]
    temperature: float | None = None
    max_tokens: int | None = None
    workspace: str | None = None

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.model}"

    @property
    def facts(self) -> dict[str, str]:
        """What an error may say about it."""
        return {
            "provider": self.provider,
            "model": self.model,
            "host": urlsplit(self.address).netloc,
            "variables": " ou ".join(("COFRINHO_API_KEY", *self.key_variables[:1])),
        }

    @property
    def sampling(self) -> Json:
        """Nothing unless asked, since reasoning models refuse a temperature."""
        return {} if self.temperature is None else {"temperature": self.temperature}

    def seal(self, payload: Json) -> Json | None:
        """As `provider_data`, marked with its maker: a signature is refused by any model but the one that made it."""
        return {"for": self.name, "payload": payload} if payload else None

    def unseal(self, provider_data: Any) -> Json:
        """What this model sealed, and nothing of any other's."""
        ours = isinstance(provider_data, dict) and provider_data.get("for") == self.name
        payload: Json = provider_data["payload"] if ours else {}
        return payload
