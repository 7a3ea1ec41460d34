"""What is said about a yes, a no, and calls that waited too long."""

from collections.abc import Sequence

from ...contexts.agent import PendingCall
from ...contexts.agent.pt_br.style import bullets

NOTHING_WAITING = "Certo. Não há nada esperando a sua confirmação: cada pessoa confirma só o que ela mesma pediu."


def failed(call: PendingCall, why: str) -> str:
    return f"Não deu certo: {call.summary} {why}"


def dropped(calls: Sequence[PendingCall]) -> str:
    return bullets("Tudo bem, descartei sem salvar:", (call.summary for call in calls))


def expired(calls: Sequence[PendingCall]) -> str:
    heading = "Como passou mais de uma hora sem confirmação, descartei sem salvar:"
    return bullets(heading, (call.summary for call in calls)) if calls else ""
