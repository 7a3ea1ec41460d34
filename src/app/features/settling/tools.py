"""The use cases, and their declarations as tools."""

from ....contexts.agent.wire import NoArguments
from ....contexts.household import balances, transfers
from ....shared import Money
from ...unit_of_work import UnitOfWork
from ..bills.schemas import DueBill
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .schemas import MemberBalance, RecordSettlementArguments, SetSplitArguments, Settlement, SuggestedTransfer


def settlement(uow: UnitOfWork, args: NoArguments) -> Settlement:
    through = uow.this_month
    owing = balances(uow.household, uow.expenses.shared_payments(through), through=through)
    suggested = transfers(owing)
    unrecorded = [bill for month in (through - 1, through) for bill in uow.open_bills(month) if bill.due_on < uow.today]
    return Settlement(
        through=through,
        rule=uow.household.split_in(through).rule,
        transfers=[
            SuggestedTransfer(payer=t.payer.name, payee=t.payee.name, amount=t.amount) for t in suggested[:LIST_LIMIT]
        ],
        members=[
            MemberBalance(name=b.member.name, paid=b.paid, share=b.share, settled=b.settled, balance=b.net)
            for b in owing[:LIST_LIMIT]
        ],
        unrecorded_bills=[DueBill.planned(bill) for bill in unrecorded[:LIST_LIMIT]],
        omitted=sum(omitted(len(listed)) for listed in (suggested, owing, unrecorded)),
    )


def set_split(uow: UnitOfWork, args: SetSplitArguments) -> Done:
    since = args.month or uow.this_month
    shares = [share.completed(member=uow.household.member(share.member).name) for share in args.shares or ()]
    weights = tuple((share.member, share.weight) for share in shares)
    uow.save(uow.household.set_split(args.rule, since=since, shares=weights))
    return Done(args.completed(shares=shares or None, month=since), pt_br.split_set(uow.household, since))


def record_settlement(uow: UnitOfWork, args: RecordSettlementArguments) -> Done:
    payer, payee = uow.household.member(args.payer).name, uow.household.member(args.payee).name
    amount, day = Money.of(args.amount, uow.currency), args.date or uow.today
    uow.save(uow.household.settle(payer, payee, amount, on=day, id=uow.new_id))
    return Done(args.completed(payer=payer, payee=payee, date=day), pt_br.settled(payer, payee, amount, day))


OPERATIONS = (
    read(
        "settlement",
        "Quem deve pra quem",
        "Who owes whom (acerto) for shared expenses, with what each paid and their share.",
        settlement,
        pt_br.settlement,
        cues="deve devo devendo quite acerto zerar",
    ),
    write(
        "setSplit",
        "Definir a divisão",
        "Set how shared expenses are divided.",
        set_split,
        cues="divisão dividir proporcional igual metade",
    ),
    write(
        "recordSettlement",
        "Registrar um acerto",
        "Record money that one member paid another to settle up.",
        record_settlement,
        cues="acerto acertei transferi pix devia",
    ),
)
