"""Opening a workbook or a PDF in a process of its own.

A damaged file can make a parser ask for terabytes or run for hours, and a failed allocation aborts the process: no
exception can be caught. That must not be the process that serves a household.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...shared import CofrinhoError
from .errors import NoPython

_OPENER = Path(__file__).with_name("opener.py")


def opened(
    kind: str,
    content: bytes,
    options: Mapping[str, object],
    *,
    seconds: int,
    refusals: Mapping[str, CofrinhoError],
) -> Any:
    """What `opener.py` makes of the file. `refusals` has the error for each of its own, for `damaged` and `slow`."""
    # The options go on standard input, since anybody on the machine can read a password among the arguments.
    request = json.dumps({"kind": kind, "path": sys.path, "options": options}).encode() + b"\n" + content
    try:
        done = subprocess.run(
            [_python(), "-P", str(_OPENER)], input=request, capture_output=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise refusals["slow"] from None
    reply = {"refused": "damaged"} if done.returncode else json.loads(done.stdout)
    if "refused" in reply:
        raise refusals[reply["refused"]]
    return reply["result"]


def _python() -> str:
    """Where Python is embedded, as in uWSGI, `sys.executable` is the host program."""
    if Path(sys.executable or "").name.lower().startswith("python"):
        return sys.executable
    places = (("bin", "python{}.{}".format(*sys.version_info)), ("Scripts", "python.exe"), ("python.exe",))
    for prefix in (sys.exec_prefix, sys.base_exec_prefix):
        for place in places:
            if found := shutil.which(str(Path(prefix, *place))):
                return found
    raise NoPython(prefix=sys.exec_prefix)
