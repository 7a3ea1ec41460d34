"""What accounts and loans refuse, in Portuguese."""

from ...shared import CofrinhoError, Conflict

ACCOUNT = "conta"
LOAN = "empréstimo com"


class ArchivedAccount(CofrinhoError):
    template = "A conta {account} está arquivada. Reabra-a antes de usá-la."


class SameAccount(CofrinhoError):
    template = "Uma transferência vai de uma conta para outra, e as duas são {account}."


class FutureBalance(CofrinhoError):
    template = "O saldo é o que o banco mostra, e {day:%d/%m/%Y} ainda não chegou."


class NothingOwed(Conflict):
    template = "Não há empréstimo em aberto com {person}."


class Overpaid(CofrinhoError):
    template = "O que está em aberto com {person} é {outstanding}, e não dá para devolver mais que isso."
