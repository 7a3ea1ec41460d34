"""Crossing between async code and code that blocks."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

_THREADS = 32


class _Caller(NamedTuple):
    """The event loop that awaits some blocking work, and what the work leaves for it to await next."""

    loop: asyncio.AbstractEventLoop
    afterwards: list[Awaitable[object]]


_private_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("private_loop", default=None)
_caller: ContextVar[_Caller | None] = ContextVar("caller", default=None)


def wait_for(work: Awaitable[T]) -> T:
    """Works inside a running event loop too, as in a notebook, by blocking it while another thread runs."""

    async def alone() -> T:
        _private_loop.set(asyncio.get_running_loop())
        return await work

    if _running_loop() is None:
        return asyncio.run(alone())
    with ThreadPoolExecutor(max_workers=1) as thread:
        return thread.submit(asyncio.run, alone()).result()


async def off_the_loop(work: Callable[..., T], *arguments: object) -> T:
    """A database may make us wait, and other chats must go on meanwhile. A loop made by `wait_for` has no others."""
    caller, context = _Caller(asyncio.get_running_loop(), []), copy_context()
    context.run(_caller.set, caller)
    if _private_loop.get() is caller.loop:
        result = context.run(work, *arguments)
    else:
        result = await caller.loop.run_in_executor(_threads(os.getpid()), lambda: context.run(work, *arguments))
    for each in caller.afterwards:
        await each
    return result


def on_the_loop(work: Coroutine[Any, Any, T]) -> T:
    """From blocking work: await a host's coroutine on the loop that started the work, where its connections live."""
    caller = _caller.get()
    if caller is None or _running_loop() is not None:
        return wait_for(work)
    return asyncio.run_coroutine_threadsafe(work, caller.loop).result()


def afterwards(work: Awaitable[object]) -> None:
    """From blocking work: have this awaited once the work is done, so that it holds no thread meanwhile."""
    if caller := _caller.get():
        caller.afterwards.append(work)
    else:
        wait_for(work)


@cache
def _threads(process: int) -> ThreadPoolExecutor:
    """Not the loop's own, which a host's coroutine may need while these wait for it. A forked process gets new ones."""
    return ThreadPoolExecutor(_THREADS, thread_name_prefix="cofrinho")


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
