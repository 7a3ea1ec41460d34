"""The JSON API: a message to the chat, or one tool."""

import json
from functools import partial
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Header, Path, Response
from pydantic import BaseModel, Field

from ...app.blocking import off_the_loop
from ...app.requests import Keyed
from ...contexts.agent import Declaration, Json, ToolCall
from ...contexts.agent.wire import Arguments, Result
from ...facade import Cofrinho
from .bodies import JsonBody
from .guard import SignedIn

# One standing chat, so that a "sim" with no `chatId` finds what the last request proposed.
DEFAULT_CHAT = "api"

Key: TypeAlias = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="Sent again with the same key, a request acts once and answers alike"),
]


class Question(Arguments):
    text: str
    chat_id: str = Field(DEFAULT_CHAT, description=f"One of the member's own chats; default: {DEFAULT_CHAT}")


class Call(Result):
    name: str
    args: Json


class Run(Call):
    result: Json


class Reply(Result):
    reply: str
    tool_calls: list[Run]
    pending: list[Call] = Field(description='Writes that wait for a "sim" in the same chat')


class Problem(BaseModel):
    code: str
    message: str = Field(description="For the couple, in Portuguese")


class Refusal(BaseModel):
    error: Problem


_QUESTION = Declaration(name="ask", description="", arguments=Question)
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        401: "No working token",
        403: "The policy denies the tool, or the request came from another site",
        404: "No such tool, or no such name in the household",
        409: "What is stored rules it out, or the key was used for another request",
        413: "The body is over its limit",
        422: "Invalid arguments",
        429: "Too many requests with this token; see Retry-After",
        503: "The database or the model failed",
    }.items()
}


def api(example: Cofrinho) -> APIRouter:
    """`example` has the tools that every household has, for the OpenAPI document."""
    router = APIRouter(prefix="/api", responses=_REFUSALS)
    router.post(
        "/ask",
        operation_id="ask",
        responses={200: {"model": Reply}},
        openapi_extra=_body(_QUESTION.parameters, required=True),
    )(ask)
    arguments = [each.parameters | {"title": each.name, "description": each.description} for each in example.tools]
    router.post(
        "/tools/{name}",
        operation_id="runTool",
        responses={200: {"model": Json, "description": "The tool's result"}},
        openapi_extra=_body({"anyOf": arguments}, required=False),
    )(run_tool)
    return router


async def ask(visitor: SignedIn, body: JsonBody, key: Key = None) -> Response:
    """Send one message as the token's member. A write is only proposed, and waits for a "sim"."""
    question = Question.model_validate(_QUESTION.parse(body))
    visitor.count_as_costly()

    keyed = None if key is None else Keyed(key, ["ask", body])

    async def answer() -> Json:
        id = keyed.id if keyed else None
        said = await visitor.casa.ask(question.text, member=visitor.member, chat_id=question.chat_id, message_id=id)
        return said.to_json()

    return as_json(await (visitor.requests("api").elsewhere(answer, keyed, safe_to_repeat=True) if keyed else answer()))


async def run_tool(
    visitor: SignedIn, name: Annotated[str, Path(description="The tool")], body: JsonBody, key: Key = None
) -> Response:
    """Run one tool as the token's member. A denied tool is refused; any other runs at once, writes included."""
    run = partial(visitor.through("api").acall, name, body, member=visitor.member)
    if key is None or not (visitor.may(name) and visitor.tools[name].writes):
        return as_json(await run())
    requests, keyed = visitor.requests("api"), Keyed(key, [name, body])
    if requests.is_ours(name):
        return as_json((await off_the_loop(requests.write, [ToolCall(name, body)], keyed)).results[0])
    return as_json(await requests.elsewhere(run, keyed, safe_to_repeat=False))


def as_json(data: object, status: int = 200) -> Response:
    """Escaped to ASCII, so that whatever text a request held can be quoted back."""
    return Response(json.dumps(data, default=str), status, media_type="application/json")


def _body(schema: Json, *, required: bool) -> Json:
    return {"requestBody": {"required": required, "content": {"application/json": {"schema": schema}}}}
