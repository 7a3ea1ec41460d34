"""The tools of a stored household. A tool finds things by name and shapes a result; the rules are the contexts'."""

from attrs import evolve

from . import bills, cards, categories, expenses, goals, imported, members, plan, planning, spending, undo
from .operation import Operation

_CUES = {
    "budgetStatus": "orçamento ainda resta sobra livre disponível estourou saldo resumo gastar dentro",
    "spending": "quanto qto gastamos gasto saiu torramos categoria comparar",
    "listExpenses": "lista quais extrato maior últimos lançamentos apaga exclui corrige",
    "upcomingBills": "contas boleto vence próximas pagar",
    "cardBill": "fatura cartão fecha",
    "installments": "parcelas prestação termina",
    "income": "renda salário ganha entra recebe",
    "settlement": "deve devo devendo quite acerto zerar",
    "listGoals": "metas objetivos juntando",
    "projection": "projeção previsão futuro meses sobrar ano",
    "whatIf": "se simula comprar adiar cortar euro dólar",
    "addMember": "pessoa morar adiciona inclui",
    "setIncome": "renda salário ganho aumento bônus décimo",
    "planExpense": "orçamento planeja mensal fixa limite assinatura",
    "recordExpense": "gastei paguei comprei anota registra lança estorno torrei reais 0",
    "updateExpense": "corrige muda errei altera verdade opa",
    "removeExpense": "apaga exclui remove deleta",
    "addCard": "cartão novo cadastra fechamento",
    "updateCard": "cartão mudou altera fechamento vencimento",
    "payCardBill": "paguei fatura quitei",
    "addRule": "regra sempre",
    "renameCategory": "renomeia categoria junta nome",
    "createGoal": "meta cria nova juntar",
    "updateGoal": "meta arquiva prazo adia desistimos",
    "contribute": "meta guardei aporte depositei tirei resgatei",
    "setRate": "cotação euro dólar câmbio",
    "setSplit": "divisão dividir proporcional igual metade",
    "recordSettlement": "acerto acertei transferi pix devia",
    "listImported": "importado importação extrato transferência",
    "correctImported": "importado transferência classificou",
    "undo": "desfaz volta cancela",
}

OPERATIONS: tuple[Operation, ...] = tuple(
    evolve(operation, declaration=evolve(operation.declaration, cues=cues))
    if (cues := _CUES.get(operation.declaration.name))
    else operation
    for module in (plan, spending, expenses, bills, cards, categories, imported, members, goals, planning, undo)
    for operation in module.OPERATIONS
)
