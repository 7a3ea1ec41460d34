"""The use cases, and their declarations as tools."""

from operator import attrgetter

from attrs import evolve

from ....contexts.agent.wire import NoArguments
from ....contexts.household import Balance, Household, balances, owed_between, transfers
from ....contexts.ledger import bills_covered
from ....shared import total
from ...repositories.budget import CARD_PAYMENTS
from ...unit_of_work import UnitOfWork
from ..bills.queries import planned_bills
from ..bills.schemas import DueBill
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .schemas import (
    MemberBalance,
    RecordSettlementArguments,
    SetSplitArguments,
    SettledPayment,
    Settlement,
    SuggestedTransfer,
)


def settlement(uow: UnitOfWork, args: NoArguments) -> Settlement:
    household, through, owing = with_bills_covered(uow), uow.this_month, _owing(uow)
    suggested = transfers(owing)
    made = sorted((each for each in household.settlements if each.on <= through.last_day), key=attrgetter("on", "id"))
    planned = planned_bills(uow, uow.budget.first_owed(uow.today), through)
    unrecorded = [bill for bill in planned if bill.overdue(uow.today)]
    return Settlement(
        through=through,
        rule=household.split_in(through).rule,
        transfers=[
            SuggestedTransfer(payer=each.payer.name, payee=each.payee.name, amount=each.amount, pix=each.pix)
            for each in suggested[:LIST_LIMIT]
        ],
        members=[
            MemberBalance(name=b.member.name, paid=b.paid, share=b.share, settled=b.settled, balance=b.net)
            for b in owing[:LIST_LIMIT]
        ],
        payments=[
            SettledPayment(
                payer=household.name_of(each.payer_id),
                payee=household.name_of(each.payee_id),
                amount=each.amount,
                date=each.on,
            )
            for each in made[::-1][:LIST_LIMIT]
        ],
        paid=total((each.amount for each in made), uow.currency),
        unrecorded_bills=[DueBill.planned(bill, uow) for bill in unrecorded[:LIST_LIMIT]],
        omitted=sum(omitted(len(listed)) for listed in (suggested, owing, unrecorded, made)),
    )


def set_split(uow: UnitOfWork, args: SetSplitArguments) -> Done:
    since = args.month or uow.this_month
    shares = [share.completed(member=uow.household.member(share.member).name) for share in args.shares or ()]
    weights = tuple((share.member, share.weight) for share in shares)
    uow.save(uow.household.set_split(args.rule, since=since, shares=weights))
    return Done(args.completed(shares=shares or None, month=since), pt_br.split_set(uow.household, since))


def with_bills_covered(uow: UnitOfWork) -> Household:
    def compute() -> Household:
        covered = bills_covered(uow.repository(CARD_PAYMENTS).all(), uow.budget, uow.accounts)
        return evolve(uow.household, settlements=(*uow.household.settlements, *covered))

    return uow.summed(bills_covered, compute)


def _owing(uow: UnitOfWork) -> list[Balance]:
    def compute() -> list[Balance]:
        return balances(with_bills_covered(uow), uow.expenses.shared_payments(month), through=month)

    month = uow.this_month
    return uow.summed((balances, month), compute)


def record_settlement(uow: UnitOfWork, args: RecordSettlementArguments) -> Done:
    payer, payee, day = uow.household.member(args.payer), uow.household.member(args.payee), args.date or uow.today
    amount = owed_between(_owing(uow), payer, payee) if args.amount is None else uow.money(args.amount)
    source, target = (account.id if (account := uow.accounts.usual(each.id)) else None for each in (payer, payee))
    uow.save(
        uow.household.settle(
            payer.name, payee.name, amount, on=day, id=uow.new_id, from_account_id=source, to_account_id=target
        )
    )
    understood = args.completed(payer=payer.name, payee=payee.name, amount=amount.amount, date=day)
    return Done(understood, pt_br.settled(payer.name, payee.name, amount, day))


OPERATIONS = (
    read(
        "settlement",
        "Quem deve pra quem",
        "Who owes whom (acerto) for shared expenses, with what each paid and their share.",
        settlement,
        pt_br.settlement,
        cues="deve devo devendo quite acerto zerar pendência reembolsar dívida racha parte",
    ),
    write(
        "setSplit",
        "Definir a divisão",
        "Set how shared expenses are divided.",
        set_split,
        cues="divisão dividir proporcional igual metade rachar meio",
    ),
    write(
        "recordSettlement",
        "Registrar um acerto",
        "Record money that one member paid another to settle up.",
        record_settlement,
        cues="acerto acertei transferi pix devia",
        only_adds=True,
    ),
)
