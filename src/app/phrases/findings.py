"""What `check` says about the books."""

from collections.abc import Collection, Sequence

_SHOWN = 20


def listed(problems: Sequence[str]) -> str:
    more = [f"… e mais {len(problems) - _SHOWN}."] if len(problems) > _SHOWN else []
    lines = [*(f"• {problem}" for problem in problems[:_SHOWN]), *more]
    return "\n".join([*lines, "Guarde este banco de dados como está, e volte a uma cópia de segurança."])


def against_the_rules(kind: str) -> str:
    return f"Há um registro com valores impossíveis ({kind})."


def clash(texts: Collection[str]) -> str:
    named = " e ".join(f'"{text}"' for text in sorted(texts))
    if len(texts) == 1:
        return f"Uma divisão cita a pessoa {named}, que não existe."
    return f"{named} são o mesmo nome, guardado de mais de um jeito."
