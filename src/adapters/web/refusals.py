"""A refusal as the page shows it: in the couple's words, and beside the field at fault.

The application's messages also serve models and the command line, so some name tools, ids, flags and variables.
"""

import re

from ...app import errors as app
from ...app.features.importing.errors import UnknownEntry, UnknownImport
from ...contexts.account import errors as account
from ...contexts.agent import errors as agent
from ...contexts.budget import errors as budget
from ...contexts.goal import errors as goal
from ...contexts.household import errors as household
from ...shared import CofrinhoError, OutsideError
from ...shared import errors as shared
from .errors import InField

_GONE = "Isso não existe mais: foi apagado ou desfeito. Veja o Histórico."
_REWORDED: dict[type[CofrinhoError], str] = {
    app.UnknownExpense: _GONE,
    app.UnknownChange: _GONE,
    UnknownEntry: _GONE,
    UnknownImport: _GONE,
    app.UnknownNotice: "Esse aviso já foi dispensado, ou não vale mais.",
    shared.UnknownId: _GONE,
    app.NothingToChange: "Nada mudou, então não há o que salvar.",
    app.AlreadyUndone: "Isso já foi desfeito.",
    app.Irreversible: "Isso não pode ser desfeito: o histórico não guarda o conteúdo.",
    app.NoLongerAsItWas: "Não dá mais para desfazer isso: os dados mudaram desde então.",
    app.NotYours: "Só quem registrou um gasto particular pode mexer nele.",
    budget.EmptyExpense: "O valor não pode ser zero.",
    budget.BillIsNoExpense: "Pagar a fatura não é um gasto novo: as compras é que contam. Pague-a na aba Contas.",
    agent.Denied: "Isso está bloqueado nas permissões desta casa.",
    agent.UnknownTool: "Não entendi o formulário. Recarregue a página e tente de novo.",
    agent.BadArguments: "Não entendi o formulário. Recarregue a página e tente de novo.",
    agent.BadDate: "Essa data não existe.",
    agent.DoesNotFit: "A mensagem é grande demais para o modelo. Peça menos de uma vez.",
    agent.OutOfTime: "O modelo demorou demais para responder. Tente de novo.",
    agent.ToolFailed: "Algo falhou aqui dentro, e nada foi salvo.",
    OutsideError: "O modelo ou o banco de dados falhou. Tente de novo; o motivo aparece onde o Cofrinho foi ligado.",
}
_FLAGS = {
    "--spending positive ou --spending negative": "Sinal dos gastos",
    "--spending": "Sinal dos gastos",
    "--no-card": "Cartão",
    "--card": "Cartão",
    "--account": "Conta",
    "--bill-month": "Mês da fatura",
    "--year": "Ano",
    "--password": "Senha do PDF",
    "--column": "Colunas",
}
_FLAG = re.compile("|".join(_FLAGS))
_FOR_PROGRAMS = re.compile(r", como em --[^.]*| \(kind\)| \(--[a-z-]+\)|(?<=no caminho), a \w+")
_FIELDS: dict[str, tuple[type[CofrinhoError], ...]] = {
    "amount": (
        *(shared.NotPositive, shared.NegativeAmount, shared.TooLarge, shared.TooManyDecimals, budget.EmptyExpense),
        *(budget.MoreThanTheDebt, budget.NotEnoughToMove, account.Overpaid, goal.BadTarget, goal.EmptyContribution),
        *(goal.Overdrawn, goal.NotEnoughInGoal),
    ),
    "description": (budget.BillIsNoExpense,),
    "installments": (budget.BadInstallments,),
    "lastDigits": (budget.BadLastDigits,),
    "card": (budget.SecretOnAnothersCard,),
    "private": (budget.NotPrivate,),
    "name": (shared.NameTaken,),
    "rate": (shared.MissingRate,),
    "until": (shared.BadEnd,),
    "date": (account.FutureBalance,),
    "deadline": (goal.DeadlineBeforeStart,),
    "pixKey": (household.BadPixKey, household.PhoneOrCpf),
    "person": (household.LoanWithAMember,),
    "to": (account.SameAccount, budget.SameCategory),
}


def in_their_words(error: CofrinhoError) -> str:
    reworded = next((text for kind, text in _REWORDED.items() if isinstance(error, kind)), None)
    return reworded or _FLAG.sub(lambda flag: f"o campo “{_FLAGS[flag[0]]}”", _FOR_PROGRAMS.sub("", error.message))


def field_of(error: CofrinhoError) -> str:
    """Empty when it is about the whole form."""
    if isinstance(error, InField):
        return error.field
    return next((field for field, kinds in _FIELDS.items() if isinstance(error, kinds)), "")
