"""What this feature says to the couple."""

from collections.abc import Collection

from ....contexts.agent.pt_br import style
from ....contexts.household import Member
from ....shared import Month


def member_added(name: str, since: Month) -> str:
    return f"Nova pessoa: {name}, dividindo os gastos a partir de {style.month(since)}."


def member_updated(old: Member, new: Member, changed: Collection[str]) -> str:
    said = {
        "name": f"passa a se chamar {new.name}",
        "full_name": f"nos bancos é {new.full_name}",
        "pix_key": f"tem a chave Pix {new.pix_key}" if new.pix_key else "fica sem chave Pix",
        "left_in": f"divide os gastos só até {style.month(new.left_in)}"
        if new.left_in
        else "segue dividindo os gastos",
        "daily_notices": f"{'recebe' if new.daily_notices else 'não recebe'} os avisos de manhã, pelo Telegram",
    }
    return f"Alteração de pessoa: {old.name} {style.listed(text for name, text in said.items() if name in changed)}."
