"""What a command works on: the household that the settings name, opened when first needed."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from ... import bootstrap
from ...app.settings import Settings
from ...app.tenant import Tenant
from ...contexts.agent import LanguageModel

if TYPE_CHECKING:
    from ...facade import Cofrinho

Member: TypeAlias = Annotated[str | None, typer.Option("--as", help="Quem está falando.")]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Responde em JSON.")]


class Session:
    def __init__(self, settings: Settings, via: str = "cli") -> None:
        self.settings = settings
        self.via = via

    @cached_property
    def tenant(self) -> Tenant:
        chosen = self.settings
        return bootstrap.open_tenant(chosen.db, household=chosen.household, via=self.via, today=chosen.today)

    @cached_property
    def model(self) -> LanguageModel:
        chosen = self.settings
        return bootstrap.load_model(
            chosen.model,
            base_url=chosen.base_url,
            api_key=chosen.api_key,
            timeout=chosen.timeout,
            context_tokens=chosen.context_tokens,
            temperature=chosen.temperature,
            max_tokens=chosen.max_tokens,
        )

    @cached_property
    def casa(self) -> "Cofrinho":
        """For commands that use no model, so that a wrong model setting does not stop them."""
        from ...facade import Cofrinho  # with every tool, which `import` and `check` have no use for

        return Cofrinho(self.tenant, permissions=self.settings.permissions)

    @cached_property
    def chatting(self) -> "Cofrinho":
        from ...facade import Cofrinho

        return Cofrinho(self.tenant, model=self.model, permissions=self.settings.permissions, learn=self.settings.learn)

    def close(self) -> None:
        if "tenant" in vars(self):
            self.tenant.store.close()


def session(context: typer.Context) -> Session:
    found: Session = context.obj
    return found
