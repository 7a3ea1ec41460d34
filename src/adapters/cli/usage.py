"""Two courtesies that the argument parser lacks: settings flags anywhere, and its own words in Portuguese."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import typer

_HELP: dict[str, Any] = {
    r"^Usage:": "Uso:",
    r"^Options:": "Opções:",
    r"^Arguments:": "Argumentos:",
    r"^Commands:": "Comandos:",
    r"\[OPTIONS]": "[OPÇÕES]",
    r"COMMAND \[ARGS]": "COMANDO [ARGUMENTOS]",
    r"Show this message and exit": "Mostra esta ajuda",
    r"\[default:": "[padrão:",
    r"\brequired]": "obrigatório]",
    r"<(?:list\[)?str]?>": lambda found: "TEXTO".ljust(len(found[0])),
    r"<int(?: range)?>": lambda found: "N".ljust(len(found[0])),
    r"(\d+)<=x<=(\d+)": r"de \1 a \2",
}
_COMPLAINTS = {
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


def settings_apart(arguments: list[str], flags: Collection[str]) -> tuple[list[str], list[str]]:
    """`ask "oi" --model x` as `--model x`, which the parser wants first, and `ask "oi"`."""
    settings, rest = [], []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument in flags and (value := next(remaining, None)) is not None:
            settings += [argument, value]
        else:
            (settings if "=" in argument and argument.partition("=")[0] in flags else rest).append(argument)
    return settings, rest


class _Context(typer.Context):
    def get_help(self) -> str:
        return _translated(super().get_help(), _HELP)


def with_help_in_portuguese(command: Any) -> Any:
    """And all the commands under it."""
    command.context_class = _Context
    for each in getattr(command, "commands", {}).values():
        with_help_in_portuguese(each)
    return command


def in_portuguese(error: Exception) -> str:
    message: str = getattr(error, "format_message", error.__str__)()
    return f'{_translated(message, _COMPLAINTS)}\nVeja "cofrinho --help".'


def _translated(text: str, translations: Mapping[str, Any]) -> str:
    for english, portuguese in translations.items():
        text = re.sub(english, portuguese, text, flags=re.MULTILINE)
    return text
