"""The people: who they are, what they earn, and who owes whom."""

from pydantic import Field

from ...contexts.agent.wire import (
    Arguments,
    DateIn,
    MoneyOut,
    MonthArguments,
    MonthIn,
    MonthOut,
    Name,
    NoArguments,
    Number,
    Result,
)
from ...contexts.household import SplitRule, balances, transfers
from ...shared import Money, total
from ..books import Books
from ..phrases import changes, people
from .bills import DueBill
from .operation import LIST_LIMIT, Done, omitted, read, write


class IncomeArguments(MonthArguments):
    member: str | None = None


class IncomeSource(Result):
    name: str | None
    amount: MoneyOut
    once: bool


class MemberIncome(Result):
    name: str
    total: MoneyOut
    incomes: list[IncomeSource]


class Income(Result):
    period: MonthOut
    total: MoneyOut
    members: list[MemberIncome]
    omitted: int


def income(books: Books, args: IncomeArguments) -> Income:
    household, period = books.household, args.month or books.this_month
    chosen = [household.member(args.member)] if args.member else household.members
    incomes = {member: household.incomes_in(period, member.id) for member in chosen}
    members = [
        MemberIncome(
            name=member.name,
            total=total((each.amount for each in theirs), books.currency),
            incomes=[IncomeSource(name=each.name, amount=each.amount, once=each.once) for each in theirs[:LIST_LIMIT]],
        )
        for member, theirs in incomes.items()
    ]
    return Income(
        period=period,
        total=total((each.total for each in members), books.currency),
        members=members[:LIST_LIMIT],
        omitted=omitted(len(members)) + sum(omitted(len(theirs)) for theirs in incomes.values()),
    )


class SuggestedTransfer(Result):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: MoneyOut


class MemberBalance(Result):
    name: str
    paid: MoneyOut
    share: MoneyOut
    settled: MoneyOut = Field(description="Settlements handed over, less those received")
    balance: MoneyOut = Field(description="Positive when the others owe them")


class Settlement(Result):
    through: MonthOut
    rule: SplitRule
    transfers: list[SuggestedTransfer]
    members: list[MemberBalance]
    unrecorded_bills: list[DueBill] = Field(description="Past due, of this month and the last")
    omitted: int


def settlement(books: Books, args: NoArguments) -> Settlement:
    through = books.this_month
    owing = balances(books.household, books.expenses.shared_payments(through), through=through)
    suggested = transfers(owing)
    unrecorded = [
        bill for month in (through - 1, through) for bill in books.open_bills(month) if bill.due_on < books.today
    ]
    return Settlement(
        through=through,
        rule=books.household.split_in(through).rule,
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


class AddMemberArguments(Arguments):
    name: Name
    since: MonthIn | None = Field(None, description="YYYY-MM from which they share expenses; default: this month")


def add_member(books: Books, args: AddMemberArguments) -> Done:
    since = args.since or books.this_month
    books.save(books.household.add_member(args.name, since=since, id=books.new_id))
    return Done(args.completed(since=since), changes.member_added(args.name, since))


class SetIncomeArguments(Arguments):
    member: str
    amount: Number = Field(description="A month; 0 ends it")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")
    once: bool | None = Field(None, description="An extra in that month alone")
    name: Name | None = Field(None, description="Tells a member's incomes apart, such as 13º salário")


def set_income(books: Books, args: SetIncomeArguments) -> Done:
    member, since = books.household.member(args.member), args.month or books.this_month
    amount, before = Money.of(args.amount, books.currency), books.household.income(since)
    books.save(books.household.set_income(member.name, amount, since=since, name=args.name, once=bool(args.once)))
    args = args.completed(member=member.name, month=since)
    return Done(args, changes.income_set(args, amount, since, before, books.household.income(since)))


class Share(Arguments):
    member: str
    weight: Number


class SetSplitArguments(Arguments):
    rule: SplitRule
    shares: list[Share] | None = Field(None, description="For `custom`")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")


def set_split(books: Books, args: SetSplitArguments) -> Done:
    since = args.month or books.this_month
    shares = [share.completed(member=books.household.member(share.member).name) for share in args.shares or ()]
    weights = tuple((share.member, share.weight) for share in shares)
    books.save(books.household.set_split(args.rule, since=since, shares=weights))
    return Done(args.completed(shares=shares or None, month=since), changes.split_set(books.household, since))


class RecordSettlementArguments(Arguments):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: Number
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")


def record_settlement(books: Books, args: RecordSettlementArguments) -> Done:
    payer, payee = books.household.member(args.payer).name, books.household.member(args.payee).name
    amount, day = Money.of(args.amount, books.currency), args.date or books.today
    books.save(books.household.settle(payer, payee, amount, on=day, id=books.new_id))
    return Done(args.completed(payer=payer, payee=payee, date=day), changes.settled(payer, payee, amount, day))


OPERATIONS = (
    read("income", "Renda", "The planned income (renda) of a month, by member.", income, people.income),
    read(
        "settlement",
        "Quem deve pra quem",
        "Who owes whom (acerto) for shared expenses, with what each paid and their share.",
        settlement,
        people.settlement,
    ),
    write("addMember", "Incluir uma pessoa", "Add a person to the household.", add_member),
    write("setIncome", "Definir uma renda", "Set a member's monthly income (salário), or a one-off extra.", set_income),
    write("setSplit", "Definir a divisão", "Set how shared expenses are divided.", set_split),
    write(
        "recordSettlement",
        "Registrar um acerto",
        "Record money that one member paid another to settle up.",
        record_settlement,
    ),
)
