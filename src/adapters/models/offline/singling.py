"""The one bill, income or purchase that a question named, from a result that has many: "quando vence a internet?"."""

from collections.abc import Collection, Iterator

from ....app.features.bills.schemas import DueBill, UpcomingBills
from ....app.features.income.schemas import IncomeResult
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.spending.pt_br import installment_plan
from ....app.features.spending.schemas import Installments
from ....contexts.agent import Declaration, Json, Situation
from ....contexts.agent.pt_br import style
from ....shared import mentions, total
from . import phrases
from .arguments.subjects import FIXED_BILLS


def singled_out(names: Collection[str], tool: Declaration, result: Json, situation: Situation) -> str:
    match tool.result.model_validate(result) if tool.result else None:
        case BudgetStatus() as status:
            return style.sentences(*_bills(names, status.bills, f"em {style.month(status.period)}", situation))
        case UpcomingBills() as due if not due.omitted:
            return style.sentences(*_bills(names, [*due.overdue, *due.bills], f"até {due.until:%d/%m}", situation))
        case IncomeResult() as earned:
            return style.sentences(*_incomes(names, earned))
        case Installments() as parts if len(parts.plans) > 1:
            meant = (each for each in parts.plans if any(mentions(each.description, name) for name in names))
            return style.sentences(*(f"{installment_plan(each)}." for each in meant))
    return ""


def _bills(names: Collection[str], open_bills: list[DueBill], when: str, situation: Situation) -> Iterator[str]:
    if FIXED_BILLS in names and (fixed := [each for each in situation.lines if each.due_day]):
        keys = {(each.category, each.name) for each in fixed}
        amounts = (each.amount for each in situation.lines if (each.category, each.name) in keys)
        monthly = total(amounts, fixed[0].amount.currency)
        listed = style.listed(each.name or each.category for each in fixed)
        yield f"As contas fixas deste mês somam {monthly}: {listed}."
    for line in situation.all_lines:
        if not line.due_day or (name := line.name or line.category) not in names:
            continue
        if bill := next((each for each in open_bills if each.name == name and each.kind == "planned"), None):
            yield f"{name}: {bill.amount} a pagar, com vencimento em {bill.due_on:%d/%m}."
        else:
            yield f"{name}: nada a pagar {when}. No plano são {line.amount}, com vencimento no dia {line.due_day}."


def _incomes(names: Collection[str], earned: IncomeResult) -> Iterator[str]:
    for member in earned.members:
        for each in member.incomes:
            name = each.name or ("" if each.once else phrases.SALARY)
            if name in names and (len(member.incomes) > 1 or len(earned.members) > 1):
                arrived = f"já entraram {each.received}" if each.received else "ainda não entrou nada"
                plan = f" O plano é de {each.planned}." if each.planned and each.planned != each.received else ""
                day = f" O dia é {each.payday:%d/%m}." if each.payday and not each.received else ""
                yield f"{name} de {member.name}: {arrived}.{plan}{day}"
