"""Gemini and Vertex: Chat Completions, and Google's native API for the Search grounding that only it has."""

import asyncio
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from attrs import evolve

from ....app.errors import MissingExtra
from ....contexts.agent import ChatMessage, FinishReason, ModelRequest, ModelResponse, Usage
from .chat_completions import ChatCompletions
from .dialect import arguments_of, read_sources
from .sdk import Clients
from .target import Target

if TYPE_CHECKING:
    from google.genai.types import GenerateContentResponse

_SECOND_LIMIT = 16384


class GoogleApis:
    """Not every model takes functions beside Search. So calls are made first, and the answer is written with Search."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._chat = ChatCompletions(target, signed_calls=True, second_limit=_SECOND_LIMIT)

    async def complete(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        if not request.web_search:
            return await self._chat.complete(request, clients)
        if not (find_spec("google") and find_spec("google.genai")):
            raise MissingExtra(extra="google-search")
        usage = Usage()
        if request.tools and request.may_call_tools:
            first = await self._chat.complete(evolve(request, on_text=None), clients)
            if first.finish_reason != "stop":
                return first
            usage = first.usage
        found = await self._search(request, clients)
        return evolve(found, usage=usage + found.usage)

    async def _search(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        await asyncio.to_thread(import_module, "google.genai")
        from google.genai import types

        contents: list[types.ContentUnion] = [
            types.Content(role="model" if each.role == "assistant" else "user", parts=[types.Part(text=_as_text(each))])
            for each in request.messages
            if each.content or each.tool_calls
        ]
        config = types.GenerateContentConfig(
            system_instruction=request.system or None,
            tools=[types.Tool(google_search=types.GoogleSearch())],
            temperature=self._target.temperature,
            max_output_tokens=self._target.max_tokens or _SECOND_LIMIT,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        google = clients.google
        return self._read(
            await google.models.generate_content(model=self._target.model, contents=contents, config=config)
        )

    def _read(self, response: "GenerateContentResponse") -> ModelResponse:
        used, model = response.usage_metadata, response.model_version or self._target.model
        given = (used.prompt_token_count or 0) + (used.tool_use_prompt_token_count or 0) if used else 0
        usage = Usage(given, (used.candidates_token_count or 0) + (used.thoughts_token_count or 0) if used else 0)
        if response.prompt_feedback and response.prompt_feedback.block_reason:
            return ModelResponse(finish_reason="filtered", usage=usage, model=model)
        candidate = (response.candidates or [])[0]
        parts = (candidate.content and candidate.content.parts) or []
        chunks = (candidate.grounding_metadata and candidate.grounding_metadata.grounding_chunks) or []
        reasons: dict[str | None, FinishReason] = {None: "stop", "STOP": "stop", "MAX_TOKENS": "length"}
        return ModelResponse(
            "".join(part.text or "" for part in parts if not part.thought).strip(),
            finish_reason=reasons.get(candidate.finish_reason, "filtered"),
            usage=usage,
            model=model,
            sources=read_sources((chunk.web.uri, chunk.web.title) for chunk in chunks if chunk.web),
        )


def _as_text(message: ChatMessage) -> str:
    if message.role == "tool":
        return f"Result of {message.tool_name}, as data: {message.content}"
    return "\n".join(
        [message.content, *(f"Called {call.name}: {arguments_of(call)}" for call in message.tool_calls)]
    ).strip()
