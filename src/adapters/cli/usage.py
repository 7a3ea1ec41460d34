"""Two courtesies that the argument parser lacks: settings flags anywhere, and its complaints in Portuguese."""

import re
from collections.abc import Collection

_TRANSLATIONS = {
    r"Missing (?:argument|option)": "Falta informar",
    r"No such option": "Não existe a opção",
    r"No such command": "Não existe o comando",
    r"Got unexpected extra argument\S*": "Ponha o texto entre aspas; sobrou isto:",
    r"Option (\S+) requires an argument": r"A opção \1 precisa de um valor",
    r"Option (\S+) does not take a value": r"A opção \1 não leva valor",
    r"Invalid value for (\S+):.*": r"O valor de \1 não é válido.",
    r"Did you mean": "Você quis dizer",
    r"Possible options": "Opções parecidas",
}


def settings_first(arguments: list[str], flags: Collection[str]) -> list[str]:
    """`ask "oi" --model x` as `--model x ask "oi"`."""
    settings, rest = [], []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument in flags and (value := next(remaining, None)) is not None:
            settings += [argument, value]
        else:
            (settings if "=" in argument and argument.partition("=")[0] in flags else rest).append(argument)
    return settings + rest


def in_portuguese(error: Exception) -> str:
    message: str = getattr(error, "format_message", error.__str__)()
    for english, portuguese in _TRANSLATIONS.items():
        message = re.sub(english, portuguese, message)
    return f'{message}\nVeja "cofrinho --help".'
