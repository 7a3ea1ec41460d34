"""What a goal refuses, in Portuguese."""

from ...shared import CofrinhoError

GOAL = "meta"


class BadTarget(CofrinhoError):
    template = "O valor de uma meta deve ser maior que zero, e veio {target}."


class NegativeOpening(CofrinhoError):
    template = "O valor já guardado não pode ser negativo, e veio {opening}."


class DeadlineBeforeStart(CofrinhoError):
    template = "O prazo ({deadline:%d/%m/%Y}) deve vir depois do início da meta ({started_on:%d/%m/%Y})."


class EmptyContribution(CofrinhoError):
    template = "Um aporte não pode ser zero. Para tirar dinheiro da meta, use um valor negativo."


class Overdrawn(CofrinhoError):
    template = "Não dá para tirar mais do que há na meta {goal}: faltariam {missing} em {day:%d/%m/%Y}."


class ArchivedGoal(CofrinhoError):
    template = "A meta {goal} está arquivada. Reabra-a antes de guardar mais."


class NotEnoughInGoal(CofrinhoError):
    template = "A meta {goal} tem {available} disponíveis, e não cobre {amount}."
