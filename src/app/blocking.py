"""Crossing between async code and code that blocks."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

_private_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("private_loop", default=None)


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Works inside a running event loop too, as in a notebook, by blocking it while another thread runs."""

    async def alone() -> T:
        _private_loop.set(asyncio.get_running_loop())
        return await work

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(max_workers=1) as thread:
            return thread.submit(asyncio.run, alone()).result()
    return asyncio.run(alone())


async def off_the_loop(work: Callable[..., T], *arguments: object) -> T:
    """A database may make us wait, and other chats must go on meanwhile. A loop made by `wait_for` has no others."""
    if _private_loop.get() is asyncio.get_running_loop():
        return work(*arguments)
    return await asyncio.to_thread(work, *arguments)
