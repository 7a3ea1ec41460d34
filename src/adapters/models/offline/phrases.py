"""What the offline model says in its own voice. The examples hold no money amount, which grounding would refuse."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import Any

from ....contexts.agent import Situation
from ....contexts.agent.pt_br import style
from ....shared import Money
from ....shared.money import Rounding

NOT_HAPPENED = 'Certo, então isso ainda não entra nas contas. Quando acontecer, diga algo como "gastei 45 no uber".'
DECLINED = "Essa compra não foi aprovada, então não entra como gasto."
ONLY_A_NOTICE = "Isso é só um aviso do banco: nenhum dinheiro entrou ou saiu, então não há o que registrar."
BAD_BOLETO = "Os dígitos de conferência desse boleto não batem. Pode copiar a linha de novo?"
OWN_TRANSFER = (
    "Mover dinheiro entre as contas de vocês, ou sacar, não é gasto. "
    'Para acompanhar os saldos, cadastre as duas contas: "adiciona a conta Itaú".'
)
NO_ACCOUNTS = 'Ainda não há contas cadastradas. Para eu acompanhar o saldo, diga algo como "adiciona a conta Itaú".'
SAY_IT_AGAIN = "Nada foi salvo. Pode dizer de outro jeito?"
WITHDRAWN = "Certo, descartei."
SALARY = "Salário"
THIRTEENTH = "13º salário"
REFUND = "Estorno"
RIDE = "Corrida 99"
NO_SUCH_DAY = "Essa data não existe. Qual foi o dia?"
TOO_LONG = "Essa mensagem é longa demais para mim: leio até {limit} palavras. Pode mandar em partes?"
NO_TODAY = "Não sei que dia é hoje, então não consigo ler essa data. Pode dizer o mês com o ano?"
NO_SUCH_FILTER = "Só sei deixar de fora uma categoria inteira. Qual delas?"
ONLY_OUR_CURRENCY = "Isso eu só sei fazer na moeda da casa. Quanto dá nela?"
IN_THE_GOALS_CURRENCY = "Essa meta é em outra moeda. Quanto dá por mês nela?"
YOUR_PART = "Qual é a parte de vocês? O que vão receber de volta é um empréstimo, que eu anoto em seguida."
IN_ALL = "Quanto deu no total?"
ONLY_BY_MONTH = "Isso eu só sei somar por mês. Qual mês?"
WHO_OWED = 'A dívida que eu conheço é no outro sentido. Se é um novo empréstimo, diga "emprestei" ou "peguei".'
WHO_PAID = "Quem pagou?"
NOT_YET = "Esse período ainda não chegou. De qual você quer ver os gastos?"
HOW_MUCH_PAID = "Quanto foi pago?"
FOR_HOW_LONG = "Por quantos meses?"
FROM_WHICH_ACCOUNT = "De qual conta saiu?"
INCOME_NAME = "Como se chama essa renda?"
WHICH_WORKDAY = "Em qual dia útil?"
WHICH_ENTRY = 'Qual deles? Diga, por exemplo, "o segundo foi 35".'
WHICH_AMOUNT = "Vi mais de um valor. Qual é o certo?"
NEW_TOTAL = "Qual fica sendo o valor total por mês?"
ONLY_MONTHLY = "Só sei simular uma renda que muda todo mês. Quanto seria por mês?"
ONLY_MONTHLY_DEPOSITS = "Só sei simular um valor guardado todo mês. Quanto seria por mês?"
BY_HOW_MUCH = "Quanto a mais ou a menos por mês?"
WHICH_DAY = "Em que dia foi?"
WHICH_BILL = "Em que mês vence essa fatura?"
STILL_WAITING = 'Isso ainda espera a sua resposta: diga "sim" para confirmar ou "não" para descartar.'
NEW_TARGET = "Qual fica sendo o valor total da meta?"

WHAT_TO_SUPPOSE = 'O que devo simular? Por exemplo: "e se o euro for a 7?" ou "e se a gente cortar 300 por mês?"'
WHICH_EXPENSE = 'Qual gasto? Diga, por exemplo, "o uber de ontem".'
WHAT_SHARES = "Qual é a parte de cada um? Diga o nome e a porcentagem."
NOT_FOUND = {
    "answerImport": "Nenhuma importação tem pergunta em aberto.",
    "listExpenses": "Não achei esse gasto. Pode repetir o pedido com a descrição e o dia?",
    "listImported": "Não achei essa linha entre as importadas. Pode repetir o pedido com a descrição e o dia?",
    "listImports": "Ainda não há nenhuma importação.",
    "notices": "Não há nenhum aviso agora.",
    "recall": "Não achei essa anotação. Para ver todas, pergunte o que eu sei de você.",
}

_TO_ADD = {"CARD": 'Para cadastrar, diga "novo cartão Nubank, fecha dia 3 e vence dia 10".'}
_KINDS = {
    "MEMBER": ("Quem", "essa pessoa", "ninguém na casa"),
    "CARD": ("Qual cartão", "esse cartão", "nenhum cartão cadastrado"),
    "GOAL": ("Qual meta", "essa meta", "nenhuma meta"),
    "CATEGORY": ("Qual categoria", "essa categoria", "nenhuma categoria"),
    "ACCOUNT": ("Qual conta", "essa conta", "nenhuma conta cadastrada"),
    "BILL": ("Qual conta", "essa conta", "nenhuma conta com vencimento no plano"),
    "LINE": ("Qual delas", "essa linha do plano", "nenhuma linha no plano"),
    "INCOME": ("Qual renda", "essa renda", "nenhuma renda"),
    "PERSON": ("Quem", "nenhum empréstimo com essa pessoa", "nenhum empréstimo em aberto"),
}


def example(examples: str) -> str:
    return f'"{examples.strip().partition(chr(10))[0]}"'


def not_understood(examples: str) -> str:
    return f"Não entendi. Pode dizer de outro jeito? O mais parecido que eu sei fazer é algo como {example(examples)}."


def is_it(title: str) -> str:
    return f'Não sei se entendi. O que você quer é "{title}"? Responda "sim", ou diga de outro jeito.'


def left_over(typed: str, examples: str) -> str:
    return (
        f'Ainda não sei o que fazer com "{typed}" nesse pedido. Sei atender algo como {example(examples)}. '
        "Pode dizer de outro jeito?"
    )


def boleto(amount: Fraction | None, due_on: date | None) -> str:
    value = f" de {Money.of(int(amount * 100), 'BRL').divide(100, Rounding.DOWN)}" if amount else ""
    due = f", com vencimento em {due_on:%d/%m/%Y}" if due_on else ""
    return f"É um boleto{value}{due}. Só entra como gasto depois de pago: em que dia foi pago?"


def next_step(known: Situation) -> str:
    """What a newcomer has yet to tell us; nothing, once the household is set up."""
    lacking = [name for name in known.members if all(each.member != name for each in known.incomes)]
    if not known.incomes or known.member in lacking:
        return 'Vamos começar pela renda. Quanto entra por mês? Diga, por exemplo, "meu salário é 5000".'
    if not any(line.due_day for line in known.lines):
        return 'Agora as contas fixas. Diga, por exemplo, "aluguel 2500 por mês, vence dia 10".'
    if all(line.due_day for line in known.lines):
        return 'Agora o dia a dia. Diga, por exemplo, "orçamento de mercado 1200 por mês".'
    if not known.cards:
        return 'Se usam cartão, diga "novo cartão Nubank, fecha dia 3 e vence dia 10". Depois é só contar os gastos.'
    if not known.goals:
        return 'Falta só um sonho: diga, por exemplo, "cria a meta Praia de 6 mil até dezembro".'
    return ""


def which(kind: str, names: Sequence[str]) -> str:
    question, _, none = _KINDS[kind]
    return f"{question}: {style.listed(names, 'ou')}?" if names else f"Ainda não há {none}."


def unknown(kind: str, names: Sequence[str]) -> str:
    hint = f" {_TO_ADD[kind]}" if kind in _TO_ADD and not names else ""
    return f"Não conheço {_KINDS[kind][1]}. {which(kind, names)}{hint}"


def which_of(options: Sequence[str], count: int) -> str:
    numbered = (f"{place}. {option}" for place, option in enumerate(options, 1))
    heading = f"Achei {count}:" if count == len(options) else f"Achei {count}. Estes são os mais recentes:"
    return "\n".join([heading, *numbered, "Qual deles?"])


def imported_line(line: Any) -> str:
    return f"{line.date:%d/%m} {line.description}: {abs(line.amount)}"


def unavailable(tool: str) -> str:
    return f"Isso eu não posso fazer aqui: a ferramenta {tool} não está liberada nesta conversa."
