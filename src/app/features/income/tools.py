"""The use cases, and their declarations as tools."""

from collections import Counter, defaultdict
from decimal import Decimal
from functools import partial

from attrs import evolve

from ....contexts.household import Earning, Income
from ....shared import Month, Rounding, fold, raised, total
from ...errors import OneOf
from ...repositories.household import RECEIPTS
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from ..pt_br import NEW_AMOUNT, RAISE
from . import pt_br
from .queries import earnings
from .schemas import (
    IncomeArguments,
    IncomeResult,
    IncomeSource,
    MemberIncome,
    RecordIncomeArguments,
    SetIncomeArguments,
)


def income(uow: UnitOfWork, args: IncomeArguments) -> IncomeResult:
    months = args.months(uow.today)
    chosen = [uow.household.member(args.member)] if args.member else uow.household.members
    only, ahead = chosen[0].id if args.member else None, max(months[0], uow.this_month)
    known = earnings(uow, months[0], months[-1])
    found = [each for month in months for each in known.of(month, only)]
    summed = partial(total, currency=uow.currency)

    lines: dict[tuple[str, str, bool], list[Earning]] = defaultdict(list)
    for each in found:
        lines[each.member_id, fold(each.name or ""), each.line is None or each.line.once].append(each)
    members = []
    for member in chosen:
        sources = [
            IncomeSource(
                name=its[0].name,
                amount=summed(each.amount for each in its),
                once=once,
                planned=summed(each.planned for each in its),
                received=summed(each.received for each in its),
                payday=its[0].payday if len(months) == 1 else None,
            )
            for (member_id, _, once), its in lines.items()
            if member_id == member.id
        ]
        whole, received = summed(each.amount for each in sources), summed(each.received for each in sources)
        members.append(MemberIncome(name=member.name, total=whole, received=received, incomes=sources[:LIST_LIMIT]))
    coming = earnings(uow, ahead, ahead + 2).next_pay(ahead, only, but=uow.accounts.voucher_ids)
    return IncomeResult(
        period=months[0],
        to_month=months[-1],
        total=summed(each.amount for each in found),
        received=summed(each.received for each in found),
        to_receive=summed(each.to_receive for each in found),
        monthly_average=summed(each.amount for each in found).divide(len(months), Rounding.HALF_EVEN),
        next_payday=coming.payday if coming else None,
        members=members[:LIST_LIMIT],
        omitted=omitted(len(members)) + sum(map(omitted, Counter(member_id for member_id, *_ in lines).values())),
    )


def set_income(uow: UnitOfWork, args: SetIncomeArguments) -> Done:
    old, name = uow.household, args.name
    member, since = old.member(args.member), args.month or uow.this_month
    if args.amount is not None and args.raise_percent is None:
        amount = uow.money(args.amount)
    elif args.amount is None and not args.once and args.model_fields_set - {"member", "name", "month"}:
        line = old.income_named(member, name, since)
        amount, name = raised(line.amount, args.raise_percent or Decimal()), line.name
    else:
        raise OneOf(one=NEW_AMOUNT, other=RAISE)
    account, once = uow.accounts.usable(args.account) if args.account else None, bool(args.once)
    days = args.given("until", "pay_day", "pay_business_day")
    account_id = account.id if account else args.account
    uow.save(old.set_income(member.name, amount, since=since, name=name, once=once, account_id=account_id, **days))
    understood = args.completed(
        member=member.name,
        month=since,
        name=name,
        amount=amount.amount,
        raise_percent=None,
        account=account.name if account else args.account,
    )
    line = Income(member_id=member.id, amount=amount, since=since, name=name, once=once)
    return Done(understood, pt_br.income_set(understood, line, old, uow.household))


def record_income(uow: UnitOfWork, args: RecordIncomeArguments) -> Done:
    named, day = uow.accounts.usable(args.account) if args.account else None, args.date or uow.today
    member = uow.household.member(args.member or uow.member_name(named.owner_id if named else None) or uow.speaker_name)
    about = earnings(uow, Month.of(day) - 1, Month.of(day) + 1)
    receipt = about.receipt(uow.new_id, member.id, uow.money(args.amount), day, name=args.name, extra=bool(args.extra))
    usual = uow.accounts.voucher_for(member.id, receipt.name) or uow.accounts.usual(member.id)
    account = named or (uow.accounts.with_id(receipt.account_id) if receipt.account_id else usual)
    uow.repository(RECEIPTS).add(evolve(receipt, account_id=account.id if account else None))
    name = account.name if account else None
    understood = args.completed(
        member=member.name,
        name=receipt.name or args.name,
        extra=receipt.kind == "extra" or None,
        date=day,
        account=name,
    )
    return Done(understood, pt_br.received(receipt, member.name, name))


OPERATIONS = (
    read(
        "income",
        "Renda",
        "The income (renda) of a month or a span, by member: planned, received, still to come, and the next payday.",
        income,
        pt_br.income,
        cues="renda salário ganha entra entrou recebe receber cai",
    ),
    write(
        "setIncome",
        "Definir uma renda",
        "Set a member's planned monthly income (salário), its payday, or a one-off extra. Not for money that arrived.",
        set_income,
        cues="renda salário ganho aumento bônus décimo útil",
    ),
    write(
        "recordIncome",
        "Registrar uma entrada",
        "Record money that arrived (caiu, recebi). It never changes the plan.",
        record_income,
        cues="caiu recebi entrou depositou vendi ganhei",
        only_adds=True,
    ),
)
