"""What the offline model says in its own voice. The examples hold no money amount, which grounding would refuse."""

from collections.abc import Sequence
from typing import Any

from ....contexts.agent.pt_br import style

_EXAMPLES = '"quanto ainda dá pra gastar?", "gastei 45 no uber" ou "como estão as metas?"'

NOT_UNDERSTOOD = f"Não entendi. Pode dizer de outro jeito? Por exemplo: {_EXAMPLES}"
TALK = {
    "greeting": f"Oi! Posso ajudar com o dinheiro de vocês. Experimente {_EXAMPLES}",
    "thanks": "Combinado! Se precisar, é só chamar.",
    "offTopic": f"Disso eu não entendo, só do orçamento, dos gastos e das metas de vocês. Tente {_EXAMPLES}",
    "notSpent": 'Certo, isso não entra como gasto de vocês. Se for para entrar, diga algo como "gastei 45 no uber".',
    "ownTransfer": "Mover dinheiro entre as contas de vocês, ou sacar, não é gasto, então não há o que registrar.",
    "banking": "Não acesso bancos: não vejo saldos nem faço pagamentos. Só sei o que vocês me contam ou importam.",
    "wiping": 'Pelo chat eu só apago um lançamento de cada vez, como em "apaga o uber de ontem".',
    "english": (
        "I only read Portuguese. To chat in English, choose a language model, such as COFRINHO_MODEL=ollama:NAME."
    ),
    "identity": (
        "Sou o Cofrinho, no modo offline: um programa que reconhece pedidos sobre o dinheiro de vocês. "
        "Não sou um modelo de linguagem, e o que vocês escrevem não vai para nenhum serviço de IA."
    ),
    "help": style.bullets(
        "Pode escrever do seu jeito. Por exemplo:",
        [
            'O mês: "quanto ainda dá pra gastar?", "o que vence essa semana?", "quanto tá a fatura?"',
            'Gastos: "quanto foi de mercado em julho?", "quais foram?", "quem deve pra quem?"',
            'Lançar: "gastei 45 no uber", "tv em 10x de 300 no cartão", "apaga o uber de ontem", "desfaz"',
            'Metas: "como estão as metas?", "guardei 200 na reserva", "e se o euro for a 7?"',
            'Planejar: "meu salário é 5000", "orçamento de mercado 1200", "cria a meta Praia de 6000 até dezembro"',
        ],
    ),
}
NOTHING_TO_EXPLAIN = "Ainda não dei nenhum número nesta conversa. O que você quer saber?"
THIRTEENTH = "13º salário"
REFUND = "Estorno"
RIDE = "Corrida 99"
NO_SUCH_DAY = "Essa data não existe. Qual foi o dia?"
TOO_LONG = "Essa mensagem é longa demais para mim: leio até {limit} palavras. Pode mandar em partes?"
NO_TODAY = "Não sei que dia é hoje, então não consigo ler essa data. Pode dizer o mês com o ano?"
NO_SUCH_FILTER = "Esse filtro eu não sei fazer, só por período, categoria, loja, pessoa e cartão. Qual você quer?"
WHICH_AMOUNT = "Vi mais de um valor. Qual é o certo?"
NEW_TOTAL = "Qual fica sendo o valor total por mês?"
ONLY_MONTHLY = "Só sei simular uma renda que muda todo mês. Quanto seria por mês?"
BY_HOW_MUCH = "Quanto a mais ou a menos por mês?"
WHICH_DAY = "Em que dia foi?"
WHICH_BILL = "Em que mês vence essa fatura?"
STILL_WAITING = 'Isso ainda espera a sua resposta: diga "sim" para confirmar ou "não" para descartar.'
NEW_TARGET = "Qual fica sendo o valor total da meta?"

WHAT_TO_SUPPOSE = 'O que devo simular? Por exemplo: "e se o euro for a 7?" ou "e se a gente cortar 300 por mês?"'
WHICH_EXPENSE = 'Qual gasto? Diga, por exemplo, "o uber de ontem".'
WHAT_SHARES = "Qual é a parte de cada um? Diga o nome e a porcentagem."
NOT_FOUND = {
    "listExpenses": "Não achei esse gasto. Pode repetir o pedido com a descrição e o dia?",
    "listImported": "Não achei essa linha entre as importadas. Pode repetir o pedido com a descrição e o dia?",
    "recall": "Não achei essa anotação. Para ver todas, pergunte o que eu sei de você.",
}

QUESTIONS = {
    "amount": "Qual é o valor?",
    "recordExpense.amount": "Quanto foi?",
    "createGoal.amount": "Quanto vocês querem juntar?",
    "planExpense.amount": "Quanto por mês?",
    "description": "Foi com o quê?",
    "category": "Em qual categoria?",
    "member": "De quem?",
    "name": "Qual é o nome?",
    "createGoal.name": "Qual é o nome da meta?",
    "addCard.name": "Qual é o nome do cartão?",
    "deadline": "Até quando?",
    "closingDay": "Em que dia a fatura fecha?",
    "dueDay": "Em que dia a fatura vence?",
    "contains": "Que texto devo procurar na descrição?",
    "value": "Qual é a cotação?",
    "setRate.from": "De qual moeda?",
    "renameCategory.from": "Qual categoria?",
    "renameCategory.to": "Qual é o novo nome?",
    "recordSettlement.from": "Quem pagou?",
    "recordSettlement.to": "Quem recebeu?",
    "rule": "Como vocês querem dividir: meio a meio, proporcional à renda, ou com uma porcentagem para cada um?",
    "correctImported.change": "O que ela é: gasto, estorno, entrada ou transferência?",
    "change": "O que devo mudar?",
    "text": "O que devo lembrar?",
}
_KINDS = {
    "MEMBER": ("Quem", "essa pessoa", "ninguém na casa"),
    "CARD": ("Qual cartão", "esse cartão", "nenhum cartão cadastrado"),
    "GOAL": ("Qual meta", "essa meta", "nenhuma meta"),
    "CATEGORY": ("Qual categoria", "essa categoria", "nenhuma categoria"),
}


def which(kind: str, names: Sequence[str]) -> str:
    question, _, none = _KINDS[kind]
    return f"{question}: {style.listed(names, 'ou')}?" if names else f"Ainda não há {none}."


def unknown(kind: str, names: Sequence[str]) -> str:
    return f"Não conheço {_KINDS[kind][1]}. {which(kind, names)}"


def which_of(options: Sequence[str], count: int) -> str:
    numbered = (f"{place}. {option}" for place, option in enumerate(options, 1))
    heading = f"Achei {count}:" if count == len(options) else f"Achei {count}. Estes são os mais recentes:"
    return "\n".join([heading, *numbered, "Qual deles?"])


def imported_line(line: Any) -> str:
    return f"{line.date:%d/%m} {line.description}: {abs(line.amount)}"


def unavailable(tool: str) -> str:
    return f"Isso eu não posso fazer aqui: a ferramenta {tool} não está liberada nesta conversa."
