"""Putting the app together. All is ready when `create_app` returns, since a mounted app gets no lifespan event."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from typing import Unpack

from fastapi import Depends, FastAPI

from ... import bootstrap
from ...app.tenant import Clock, Tenant, choose_household, system_clock
from ...facade import Cofrinho
from ...options import Options, reusable
from . import pages
from .api import api
from .assets import Assets
from .error_handlers import HANDLERS
from .guard import ProtectiveHeaders, refuse_cross_site_writes
from .site import SetUp, Site


def create_app(
    database: bootstrap.Location,
    *,
    household: str | None = None,
    today: date | None = None,
    clock: Clock = system_clock,
    **options: Unpack[Options],
) -> FastAPI:
    """Serves every household of the database, or only `household`. The options are those of `Cofrinho.open`.

    A wrong database, model or policy is refused here, not at the first request.
    """
    options = reusable(options)
    store = bootstrap.open_store(database)
    with bootstrap.closed_on_failure(store):
        only = None if household is None else choose_household(store, household)
        return _assembled(Site(store, only, today, clock, options))


def create_first_app(database: str, set_up: SetUp, *, today: date | None, **options: Unpack[Options]) -> FastAPI:
    """For a database with no household yet. Whoever has the secret of `set_up` creates one on the page."""
    options = reusable(options)
    store = bootstrap.open_store(database, create=True)
    with bootstrap.closed_on_failure(store):
        return _assembled(Site(store, None, today, system_clock, options, set_up))


def _assembled(site: Site) -> FastAPI:
    example = Cofrinho(Tenant(site.store, household_id=""), **site.options)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        site.store.close()

    app = FastAPI(
        title="Cofrinho",
        version="1",
        # The interactive documentation loads its scripts from another site.
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(refuse_cross_site_writes)],
        exception_handlers=HANDLERS,
        lifespan=lifespan,
    )
    app.state.site = site
    app.add_middleware(ProtectiveHeaders)
    app.include_router(api(example))
    for router in pages.ROUTERS:
        app.include_router(router, include_in_schema=False)
    app.mount("/static", Assets())
    return app
