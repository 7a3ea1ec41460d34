"""The Portuguese that is not in a template: suggested questions, and the labels of the tools' results."""

from ...app.features.settling.pt_br import SPLITS
from ...contexts.agent.finance.pt_br import STATUS

YES, NO = "sim", "não"
QUESTIONS = {
    "budgetStatus": "Quanto ainda dá pra gastar?",
    "upcomingBills": "Quais contas vão vencer?",
    "settlement": "Quem deve pra quem?",
    "listGoals": "Como estão as metas?",
    "spending": "Quanto gastamos no mês passado?",
    "installments": "Quanto temos em parcelas?",
}
EXAMPLES = {
    "setIncome": "Ganho 6 mil por mês",
    "planExpense": "Coloca mercado no orçamento, 1.200 por mês",
    "recordExpense": "Gastei 45 no Uber",
}
_IMPORT_FLAGS = {
    "--spending positive ou --spending negative": "Sinal dos gastos",
    "--spending": "Sinal dos gastos",
    "--card": "Cartão",
    "--account": "Nome da conta",
    "--bill-month": "Mês da fatura",
    "--year": "Ano",
}

HIDDEN_FIELDS = frozenset({"id", "expense", "kind", "archived", "reason"})
SHOWN_IF_SO = frozenset({"omitted", "overdue", "reached"})
WORDED_FIELDS = frozenset({"status", "withOtherGoals", "rule"})
VALUES: dict[object, str] = {True: YES, False: NO, None: ""}
VALUES.update((*STATUS.items(), *SPLITS.items()))
FIELDS = {
    "actual": "Gasto",
    "after": "Depois",
    "amount": "Valor",
    "balance": "Saldo",
    "before": "Antes",
    "bills": "Contas",
    "card": "Cartão",
    "categories": "Categorias",
    "category": "Categoria",
    "change": "Variação",
    "closed": "Fechada",
    "closesOn": "Fecha em",
    "count": "Lançamentos",
    "countsIn": "Conta em",
    "date": "Data",
    "deadline": "Prazo",
    "description": "Descrição",
    "dueOn": "Vence em",
    "endsIn": "Termina em",
    "expected": "Planejado",
    "expenses": "Gastos",
    "feasibility": "Meta",
    "file": "Arquivo",
    "forecast": "Previsão",
    "free": "Livre",
    "from": "De",
    "gap": "Falta por mês",
    "goal": "Meta",
    "goals": "Metas",
    "income": "Renda",
    "incomes": "Rendas",
    "installment": "Parcela",
    "installmentsLeft": "Parcelas a vir",
    "items": "Lançamentos",
    "late": "Atrasa",
    "lines": "Lançamentos",
    "matched": "Já anotado",
    "members": "Pessoas",
    "memories": "Lembranças",
    "missingRates": "Sem cotação",
    "month": "Mês",
    "monthlyChange": "Mudança por mês",
    "monthlyCut": "Corte por mês",
    "months": "Meses",
    "monthsLeft": "Meses até o prazo",
    "name": "Nome",
    "needed": "Falta",
    "omitted": "Fora da lista",
    "onTrack": "Em dia",
    "openBills": "Contas em aberto",
    "original": "Valor original",
    "outflow": "Saídas",
    "overdue": "Em atraso",
    "pace": "Ritmo por mês",
    "paid": "Pago",
    "paidBy": "Quem pagou",
    "percent": "Progresso (%)",
    "period": "Mês",
    "personal": "Pessoal",
    "plans": "Compras",
    "purchase": "Compra",
    "rate": "Cotação",
    "rates": "Cotações",
    "reached": "Alcançada",
    "readyIn": "Pronta em",
    "remaining": "Resta",
    "requiredMonthly": "Necessário por mês",
    "result": "Resultado",
    "rule": "Divisão",
    "saved": "Guardado",
    "settled": "Acertos",
    "share": "Sua parte",
    "since": "Desde",
    "startedOn": "Início",
    "status": "Situação",
    "surplus": "Sobra",
    "surplusChange": "Diferença na sobra",
    "target": "Alvo",
    "text": "Texto",
    "through": "Até",
    "to": "Para",
    "toGoals": "Para as metas",
    "total": "Total",
    "totalSurplus": "Sobra no período",
    "totals": "Totais",
    "transfers": "Acertos a fazer",
    "unrecordedBills": "Contas vencidas sem registro",
    "until": "Até",
    "value": "Valor",
    "waysOut": "Para caber",
    "withOtherGoals": "Com as outras metas",
}


def flags_as_fields(text: str) -> str:
    """An import's messages name the command line's flags, and the page has a field for each."""
    for flag, label in _IMPORT_FLAGS.items():
        text = text.replace(flag, f"o campo “{label}”")
    return text
