"""What Vertex adds to Gemini: an address for each project, and a key that is a token good for an hour."""

import re
import threading
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from .errors import BadGoogleProject, NoGoogleToken

_HOSTS = {
    "global": "aiplatform.googleapis.com",
    "us": "aiplatform.us.rep.googleapis.com",
    "eu": "aiplatform.eu.rep.googleapis.com",
}


def vertex_address(environment: Mapping[str, str]) -> str:
    project = environment.get("GOOGLE_CLOUD_PROJECT", "")
    location = environment.get("GOOGLE_CLOUD_LOCATION") or "global"
    if not (re.fullmatch(r"[a-z0-9][a-z0-9.:-]*", project) and re.fullmatch(r"[a-z][a-z0-9-]*", location)):
        raise BadGoogleProject
    host = _HOSTS.get(location, f"{location}-aiplatform.googleapis.com")
    return f"https://{host}/v1beta1/projects/{project}/locations/{location}/endpoints/openapi"


def _default_credentials() -> Any:
    """Google's own search, which ends by asking the cloud's metadata server."""
    import google.auth

    return google.auth.default(scopes=["https://www.googleapis.com/auth/cloud-platform"])[0]


class GoogleTokens:
    """Finds the credentials at the first request, and renews their token shortly before it expires. It blocks."""

    def __init__(self, timeout: float, find_credentials: Callable[[], Any] = _default_credentials) -> None:
        self._timeout = timeout
        self._find_credentials = find_credentials
        self._credentials: Any = None
        self._lock = threading.Lock()

    def __call__(self) -> str:
        from google.auth.exceptions import GoogleAuthError
        from google.auth.transport.requests import Request

        with self._lock:
            try:
                self._credentials = self._credentials or self._find_credentials()
                if not self._credentials.valid:
                    self._credentials.refresh(partial(Request(), timeout=self._timeout))
            except GoogleAuthError:
                raise NoGoogleToken from None
            return str(self._credentials.token)
