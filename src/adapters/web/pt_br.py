"""The Portuguese that is not in a template: suggested questions, and the names of choices."""

from ...app.features.settling.pt_br import SPLITS
from ...contexts.ledger import METHODS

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
COLUMNS = {
    "date": "Data",
    "description": "Descrição",
    "amount": "Valor",
    "category": "Categoria, se houver",
    "debit": "Ou: saídas",
    "credit": "E entradas",
}
TIME_ZONES = {
    "America/Sao_Paulo": "Brasília",
    "America/Manaus": "Manaus, Cuiabá, Campo Grande",
    "America/Rio_Branco": "Acre",
    "America/Noronha": "Fernando de Noronha",
}
SPLIT_NAMES = SPLITS
METHOD_NAMES = {method: name.capitalize() for method, name in METHODS.items()}
ACCOUNT_KINDS = {"checking": "Conta corrente", "savings": "Poupança", "cash": "Dinheiro", "voucher": "Vale (VR, VA)"}
PAYDAYS = {f"payBusinessDay={nth}": f"{nth}º dia útil" for nth in range(1, 6)} | {
    f"payDay={day}": f"Dia {day}" for day in range(1, 32)
}
ABOUT_BILLS = ("bill_due", "bill_overdue")
INTERVALS = {1: "Todo mês", 2: "A cada 2 meses", 3: "A cada 3 meses", 6: "A cada 6 meses", 12: "Todo ano"}
WAYS_IN = {"web/page": "página", "web/chat": "conversa", "web/api": "API", "cli": "terminal", "telegram": "Telegram"}
