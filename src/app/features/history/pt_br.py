"""What this feature says to the couple."""

from datetime import datetime

from ....contexts.agent.pt_br import style
from ..pt_br import details
from .schemas import Changes, ListedChange


def undone(summary: str) -> str:
    return f"Reversão de: {summary}"


def change_list(_: object, found: Changes) -> str:
    if not found.changes:
        return "Não encontrei nenhuma alteração assim."
    told = found.changes[:10]
    heading = (
        "As alterações mais recentes:"
        if found.more or len(told) < len(found.changes)
        else f"Há {style.counted(len(told), 'alteração', 'alterações')}:"
    )
    return style.bullets(heading, map(_change, told))


def _change(change: ListedChange) -> str:
    when = f"{datetime.fromisoformat(change.at):%d/%m %H:%M}"
    return f"{details(when, change.member, change.undone and 'desfeita')}: {change.summary}"
