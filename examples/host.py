"""A service with its own users and tables, whose households all share ten PostgreSQL connections.

    HOST_DB=postgresql://app@localhost/app \\
    COFRINHO_DB=postgresql://app@localhost/app?options=-csearch_path%3Dcofrinho \\
    uvicorn --factory examples.host:from_environment

It needs the `web` and `postgres` extras, and an empty schema called `cofrinho`.
"""

import hashlib
import json
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated

import psycopg
from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from cofrinho import (
    Cofrinho,
    CofrinhoError,
    Database,
    Json,
    LanguageModel,
    Money,
    Permission,
    Situation,
    Text,
    Tool,
    ToolCall,
    load_model,
)

TABLES = """
CREATE TABLE IF NOT EXISTS users (digest text PRIMARY KEY, name text, household text, plan text);
CREATE TABLE IF NOT EXISTS feed (id bigserial PRIMARY KEY, household text, summary text);
"""


@dataclass(frozen=True)
class User:
    name: str
    household: str
    plan: str


@dataclass(frozen=True)
class Host:
    own: psycopg.AsyncConnection
    """For the host's tables. Cofrinho's are behind `database`."""
    database: Database
    model: LanguageModel

    async def open(self, user: User) -> Cofrinho:
        return await run_in_threadpool(
            self.database.open,
            user.household,
            model=self.model,
            tools=[MY_PLAN],
            permissions={"delegateTask": paid_only},
            on_change=self.add_to_feed,
        )

    async def add_to_feed(self, change: Json) -> None:
        await self.own.execute("INSERT INTO feed (household, summary) VALUES (%(household)s, %(summary)s)", change)


def my_plan(caller: Situation) -> dict[str, object]:
    """The speaker's subscription to this service, and its monthly price."""
    plan = caller.metadata["plan"]
    return {"plan": plan, "price": Money.parse("R$ 19,90" if plan == "paid" else "0")}


def paid_only(call: ToolCall, caller: Situation) -> Permission:
    return "allow" if caller.metadata.get("plan") == "paid" else "deny"


MY_PLAN = Tool.from_function(my_plan, name="myPlan", cues="assinatura mensalidade serviço")


async def the_host(request: Request) -> Host:
    host: Host = request.state.host
    return host


TheHost = Annotated[Host, Depends(the_host)]


async def signed_in(host: TheHost, bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> User:
    query = "SELECT name, household, plan FROM users WHERE digest = %s"
    if row := await (await host.own.execute(query, [digest_of(bearer.credentials)])).fetchone():
        return User(*row)
    raise HTTPException(401)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


SignedIn = Annotated[User, Depends(signed_in)]
routes = APIRouter()


class Couple(BaseModel):
    members: list[str]


class Expense(BaseModel):
    description: str
    price: Money


class Message(BaseModel):
    text: str


@routes.post("/couples")
async def sign_up(couple: Couple, host: TheHost) -> dict[str, str]:
    """A token for each member. The household's name is only a key here, so it is a random one."""
    casa = await run_in_threadpool(host.database.create, secrets.token_hex(8), members=couple.members)
    tokens = {name: secrets.token_urlsafe() for name in couple.members}
    for name, token in tokens.items():
        await host.own.execute("INSERT INTO users VALUES (%s, %s, %s, 'free')", [digest_of(token), name, casa.id])
    return tokens


@routes.delete("/couples")
async def leave(user: SignedIn, host: TheHost) -> None:
    await run_in_threadpool(host.database.delete, user.household)
    await host.own.execute("DELETE FROM feed WHERE household = %s", [user.household])
    await host.own.execute("DELETE FROM users WHERE household = %s", [user.household])


@routes.post("/expenses")
async def spend(expense: Expense, user: SignedIn, host: TheHost) -> Json:
    args = {"amount": expense.price.amount, "currency": expense.price.currency, "description": expense.description}
    return await (await host.open(user)).acall("recordExpense", args, member=user.name)


@routes.post("/messages")
async def talk(message: Message, user: SignedIn, host: TheHost) -> StreamingResponse:
    """The reply as lines of JSON, each sent as soon as it has been checked."""
    casa = await host.open(user)

    async def lines() -> AsyncIterator[str]:
        try:
            async for event in casa.stream(message.text, member=user.name, chat_id="app", metadata={"plan": user.plan}):
                if isinstance(event, Text):
                    yield json.dumps({"text": event.text, "restart": event.restart}) + "\n"
        except CofrinhoError as error:
            yield json.dumps(error.to_json()) + "\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")


@routes.get("/feed")
async def feed(user: SignedIn, host: TheHost) -> list[str]:
    query = "SELECT summary FROM feed WHERE household = %s ORDER BY id DESC LIMIT 50"
    return [summary async for (summary,) in await host.own.execute(query, [user.household])]


def create_app(own_url: str, cofrinho_url: str, model: str = "offline") -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Host]]:
        with Database(cofrinho_url, pool=10) as database:
            async with await psycopg.AsyncConnection.connect(own_url, autocommit=True) as own:
                await own.execute(TABLES)
                yield {"host": Host(own, database, load_model(model))}

    app = FastAPI(lifespan=lifespan)
    app.include_router(routes)

    @app.exception_handler(CofrinhoError)
    async def refused(_: Request, error: CofrinhoError) -> JSONResponse:
        return JSONResponse(error.to_json(), 503 if error.code == "unavailable" else 400)

    return app


def from_environment() -> FastAPI:
    return create_app(os.environ["HOST_DB"], os.environ["COFRINHO_DB"], os.environ.get("COFRINHO_MODEL", "offline"))
