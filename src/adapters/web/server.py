"""Running the app by itself, on uvicorn."""

import signal
import socket
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from fastapi import FastAPI

from .errors import CannotListen

_GRACE_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    """Apart from `run`, so that no token is issued, to be seen once, for a server that cannot start."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise CannotListen(host=host, port=port, cause=str(error).partition(" (while")[0]) from None


def address_of(listener: socket.socket) -> str:
    """Where a browser finds it. One that listens on every interface goes by the machine's name."""
    host, port = listener.getsockname()[:2]
    name = socket.gethostname() if ip_address(host).is_unspecified else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def run(app: FastAPI, listener: socket.socket) -> None:
    """Until Ctrl+C or SIGTERM. There is no access log: an address may hold what the couple searched for."""
    config = uvicorn.Config(
        app, access_log=False, log_level="warning", server_header=False, timeout_graceful_shutdown=_GRACE_SECONDS
    )
    # Uvicorn raises the signal again once it has stopped. As an exception, it lets the caller clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
