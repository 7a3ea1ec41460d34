"""`connect` and `sync`, and the daily sync."""

import os
from contextlib import closing, suppress
from typing import Annotated

import typer

from ... import bootstrap
from ...app.features.importing.connections import connect, disconnect
from ...app.features.importing.errors import NothingToSync
from ...app.features.importing.sync import Fetched, fetch, sync
from ...app.settings import Settings
from ...app.tenant import Tenant, choose_household
from .errors import NeedsSecret, UnknownService
from .output import complain, in_terminal, show, show_json
from .session import AsJson, Member, session
from .statements import DryRun, Yes, confirmed, how_to_undo

commands = typer.Typer()


@commands.command("connect")
def connect_banks(
    context: typer.Context,
    service: Annotated[str, typer.Argument(metavar="SERVIÇO", help="pluggy")],
    member: Annotated[str, typer.Option("--as", help="De quem são os bancos.")],
    client_id: Annotated[str, typer.Option(help="O Client ID, de dashboard.pluggy.ai.")] = "",
    item: Annotated[list[str] | None, typer.Option(help="Um Item ID para cada banco.")] = None,
    more_items: Annotated[list[str] | None, typer.Argument(metavar="[ITEM]...", show_default=False)] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Esquece a conexão e o segredo.")] = False,
) -> None:
    """Conecta os bancos de uma pessoa pelo Meu Pluggy. O segredo é pedido, ou vem de COFRINHO_PLUGGY_SECRET."""
    if service.lower() != "pluggy":
        raise UnknownService(name=service)
    opened = session(context)
    if remove:
        disconnect(opened.tenant, member)
        show("Conexão esquecida. O que já foi sincronizado fica.")
        return
    secret = os.environ.get("COFRINHO_PLUGGY_SECRET")
    if not (secret or in_terminal()):
        raise NeedsSecret
    secret = secret or typer.prompt("Client Secret", hide_input=True, err=True)
    items = [*(item or ()), *(more_items or ())]
    connect(opened.tenant, bootstrap.bank_feed(opened.settings.pluggy_url), member, client_id, secret, items)
    show('Conectado. Para trazer os lançamentos: "cofrinho sync".')


@commands.command("sync")
def sync_now(
    context: typer.Context, member: Member = None, dry_run: DryRun = False, yes: Yes = False, as_json: AsJson = False
) -> None:
    """Traz os lançamentos dos bancos conectados e, se ligadas, as cotações do Banco Central."""
    opened = session(context)
    fetched = _fetch(opened.tenant, opened.settings)
    report = sync(opened.tenant, fetched, member=member, dry_run=dry_run or not yes)
    text = report.text()
    if not (dry_run or yes):
        (complain if as_json else show)(text)
        if not report.imported.has_news or confirmed():
            report = sync(opened.tenant, fetched, member=member)
        text = "Importado." if report.imported.change else ""
    if as_json:
        show_json(report.to_json())
    else:
        show(how_to_undo(text, report.imported.change))
    if report.refused:
        raise typer.Exit(2)


def sync_all(settings: Settings) -> None:
    """Every household that is served. One's failure is raised only once the others have had their turn."""
    failures = []
    with closing(bootstrap.open_store(settings.db)) as store:
        for id in [choose_household(store, settings.household)] if settings.household else store.households():
            tenant = Tenant(store, id, "sync", settings.today)
            try:
                with suppress(NothingToSync):
                    sync(tenant, _fetch(tenant, settings))
            except Exception as error:
                failures.append(error)
    if failures:
        raise failures[0]


def _fetch(tenant: Tenant, settings: Settings) -> Fetched:
    rates = bootstrap.rate_feed(settings.bcb_url) if settings.rates else None
    return fetch(tenant, bootstrap.bank_feed(settings.pluggy_url), rates)
