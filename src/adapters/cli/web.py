"""`serve` and `token`."""

import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from ... import bootstrap
from ...app.access import first_tokens, issue_token, revoke_tokens
from ...app.errors import NoHousehold, WhichHousehold
from ...contexts.agent.pt_br.style import counted
from ...options import Options
from .daily import running_daily
from .output import complain, show
from .session import Session, session

commands = typer.Typer()

LOOPBACK, DEFAULT_PORT = "127.0.0.1", 8321
_NOT_ENCRYPTED = "Atenção: fora deste computador, http não é criptografado. Veja em docs/web.md como usar https."
_SET_UP = "Para criá-la, abra este link, que serve uma só vez:"


@commands.command()
def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="Onde atender. Padrão: só neste computador.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="A porta; 0 escolhe uma livre.")] = DEFAULT_PORT,
) -> None:
    """Abre a página, feita para o celular, e a API."""
    serve_until_stopped(session(context), host, port)


@commands.command()
def token(
    context: typer.Context,
    member: Annotated[str, typer.Argument(metavar="PESSOA", help="De quem é o acesso.")],
    url: Annotated[str, typer.Option(help="O endereço da página, para o link.")] = f"http://{LOOPBACK}:{DEFAULT_PORT}",
    revoke: Annotated[bool, typer.Option("--revoke", help="Cancela todos os acessos dessa pessoa.")] = False,
) -> None:
    """Cria um acesso à página e à API, e o mostra uma única vez."""
    tenant = session(context).tenant
    if revoke:
        show(f"{counted(revoke_tokens(tenant, member), 'acesso revogado', 'acessos revogados')}.")
        return
    issued = issue_token(tenant, member)
    # Standard output has the token alone, for scripts.
    show(issued)
    complain(f"Ele vale como uma senha e não será mostrado de novo. Link para entrar:\n{_link(url, issued)}")


def serve_until_stopped(opened: Session, host: str, port: int, *, browse: bool = False) -> None:
    with bootstrap.needing_extra("web"):
        from ..web import SetUp, create_app, create_first_app, server

    chosen = opened.settings
    options = Options(model=opened.model, permissions=chosen.permissions, learn=chosen.learn)
    if set_up := SetUp() if _has_no_household(opened) else None:
        app = create_first_app(chosen.db, set_up, today=chosen.today, **options)
    else:
        app = create_app(chosen.db, household=chosen.household, today=chosen.today, **options)
    with server.listen(host, port) as listener:
        address = server.address_of(listener)
        links = {} if set_up else _first_links(opened, address)
        if not server.is_loopback(listener):
            complain(_NOT_ENCRYPTED)
        if set_up:
            show(f"Ainda não há uma casa aqui. {_SET_UP}\n  Começar: {address}/comecar#{set_up.secret}")
        elif links:
            show("Cada pessoa entra pelo seu link. Ele vale como uma senha e não será mostrado de novo:")
            show("\n".join(f"  {name}: {link}" for name, link in links.items()))
        else:
            show('Para um novo link de entrada: "cofrinho token NOME".')
        show(f"Cofrinho em {address} (Ctrl+C para parar)")
        if browse and links:
            webbrowser.open(next(iter(links.values())))
        with running_daily(chosen):
            server.run(app, listener)


def _has_no_household(opened: Session) -> bool:
    """Not when there is a backup: a lost database is to be restored, and a new one's backups would prune the old."""
    try:
        with suppress(WhichHousehold):
            _ = opened.tenant
    except NoHousehold:
        return opened.settings.household is None and not bootstrap.backups(opened.settings).latest()
    return False


def _first_links(opened: Session, address: str) -> dict[str, str]:
    """A server of many households prints nobody's: its output is an operator's log."""
    with suppress(WhichHousehold):
        return {name: _link(address, issued) for name, issued in first_tokens(opened.tenant).items()}
    return {}


def _link(address: str, issued: str) -> str:
    return f"{address.rstrip('/')}/entrar#{issued}"
