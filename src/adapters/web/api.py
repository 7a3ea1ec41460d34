"""The JSON API: a message to the chat, or one tool."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from ...contexts.agent import Declaration, Json
from ...contexts.agent.wire import Arguments, Result
from ...facade import Cofrinho
from .bodies import JsonBody
from .guard import SignedIn

# One standing chat, so that a "sim" with no `chatId` finds what the last request proposed.
DEFAULT_CHAT = "api"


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
        409: "What is stored rules it out",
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


async def ask(visitor: SignedIn, body: JsonBody) -> Response:
    """Send one message as the token's member. A write is only proposed, and waits for a "sim"."""
    question = Question.model_validate(_QUESTION.parse(body))
    visitor.count_as_costly()
    answer = await visitor.casa.ask(question.text, member=visitor.member, chat_id=question.chat_id)
    return as_json(answer.to_json())


def run_tool(visitor: SignedIn, name: Annotated[str, Path(description="The tool")], body: JsonBody) -> Response:
    """Run one tool as the token's member. A denied tool is refused; any other runs at once, writes included."""
    return as_json(visitor.run(name, body, way="api"))


def as_json(data: object, status: int = 200) -> Response:
    """Escaped to ASCII, so that whatever text a request held can be quoted back."""
    return Response(json.dumps(data, default=str), status, media_type="application/json")


def _body(schema: Json, *, required: bool) -> Json:
    return {"requestBody": {"required": required, "content": {"application/json": {"schema": schema}}}}
