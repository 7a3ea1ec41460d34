"""The use cases, and their declarations as tools."""

from ....contexts.account import Loans, owed_each_way
from ....contexts.agent.wire import Arguments
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .schemas import ListedLoan, LoanList, LoansArguments, RecordLoanArguments, RecordRepaymentArguments


def loans(uow: UnitOfWork, args: LoansArguments) -> LoanList:
    every = uow.get(Loans)
    found = [every.find(args.person)] if args.person else [each for each in every.by_person() if each.outstanding]
    owed_to_us, owed_by_us = owed_each_way(found, uow.currency)
    listed = [
        ListedLoan(
            person=loan.person,
            borrowed=(loan.outstanding or loan.sum_of("loan")).minor < 0,
            amount=abs(loan.sum_of("loan")),
            repaid=abs(loan.sum_of("repayment", "forgiven")),
            remaining=abs(loan.outstanding),
            member=uow.member_name(loan.member_id),
            since=min(each.on for each in loan.entries),
        )
        for loan in found[:LIST_LIMIT]
    ]
    return LoanList(loans=listed, owed_to_us=owed_to_us, owed_by_us=owed_by_us, omitted=omitted(len(found)))


def record_loan(uow: UnitOfWork, args: RecordLoanArguments) -> Done:
    uow.household.refuse_loan_with(args.person)
    member = uow.member_or_speaker(args.member)
    member_id = member.id if member else None
    account = uow.accounts.named_or_usual(args.account, member_id)
    after = uow.get(Loans).lend(
        uow.new_id,
        args.person,
        uow.money(args.amount),
        args.date or uow.today,
        borrowed=bool(args.borrowed),
        member_id=member_id,
        account_id=account.id if account else None,
    )
    return _saved(uow, after, args.completed(member=uow.member_name(member_id)))


def record_repayment(uow: UnitOfWork, args: RecordRepaymentArguments) -> Done:
    loan = uow.get(Loans).find(args.person)
    account = uow.accounts.named_or_usual(args.account, loan.member_id or uow.speaker_id)
    after = uow.get(Loans).repay(
        uow.new_id,
        loan,
        None if args.amount is None else uow.money(args.amount),
        args.date or uow.today,
        forgiven=bool(args.forgiven),
        account_id=account.id if account else None,
    )
    return _saved(uow, after, args)


def _saved(uow: UnitOfWork, after: Loans, args: Arguments) -> Done:
    uow.save(after)
    entry = after.entries[-1]
    account = uow.account_name(entry.account_id)
    understood = args.completed(person=entry.person, amount=abs(entry.amount).amount, date=entry.on, account=account)
    return Done(understood, pt_br.entered(entry, after.find(entry.person), uow.member_name(entry.member_id), account))


OPERATIONS = (
    read(
        "loans",
        "Empréstimos",
        "What other people owe the household, and what it owes them.",
        loans,
        pt_br.loan_list,
        cues="empréstimo emprestado emprestei devendo deve devolver",
    ),
    write(
        "recordLoan",
        "Registrar um empréstimo",
        "Record money lent to or borrowed from somebody outside the household. It is no expense.",
        record_loan,
        cues="emprestei emprestado empréstimo emprestou",
        only_adds=True,
    ),
    write(
        "recordRepayment",
        "Registrar uma devolução",
        "Record that a loan was paid back, either way, or forgiven.",
        record_repayment,
        cues="devolveu devolvi devolução perdoei empréstimo pagou",
        only_adds=True,
    ),
)
