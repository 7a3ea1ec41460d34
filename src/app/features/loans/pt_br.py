"""What this feature says to the couple."""

from ....contexts.account import Loan, LoanEntry
from ....contexts.agent.pt_br import style
from ....shared import Money
from ..pt_br import details, into, out_of
from .schemas import ListedLoan, LoanList


def loan_list(_: object, found: LoanList) -> str:
    if not found.loans:
        return 'Não há empréstimos em aberto. Para anotar um, diga algo como "emprestei R$ … pro Rafael".'
    if len(found.loans) == 1:
        return f"{_loan(found.loans[0])}."
    owed = [found.owed_to_us and f"têm {found.owed_to_us} a receber", found.owed_by_us and f"devem {found.owed_by_us}"]
    heading = f"Vocês {style.listed(each for each in owed if isinstance(each, str))}:"
    return style.bullets(heading, map(_loan, found.loans), found.omitted)


def _loan(loan: ListedLoan) -> str:
    standing = _standing(loan.person, -loan.remaining if loan.borrowed else loan.remaining)
    return details(
        standing,
        loan.repaid and f"depois de {loan.repaid} devolvidos dos {loan.amount}",
        f"desde {style.day(loan.since)}",
    )


def _standing(person: str, outstanding: Money) -> str:
    if not outstanding:
        return f"Não há mais nada em aberto com {person}"
    return f"{person} deve {outstanding} a vocês" if outstanding.minor > 0 else f"Vocês devem {-outstanding} a {person}"


def entered(entry: LoanEntry, loan: Loan, member: str | None, account: str | None) -> str:
    amount, person, out = abs(entry.amount), entry.person, entry.amount.minor > 0
    what = {
        "loan": f"Empréstimo: {amount} {'para' if out else 'tomados de'} {person}",
        "repayment": f"Devolução: {amount} {'para' if out else 'de'} {person}",
        "forgiven": f"Dívida perdoada: {amount}, com {person}",
    }[entry.kind]
    by = entry.kind == "loan" and member and f"por {member}"
    said = details(what, f"em {style.day(entry.on)}", by, out_of(account) if out else into(account))
    return f"{said}. {_standing(person, loan.outstanding)}."
