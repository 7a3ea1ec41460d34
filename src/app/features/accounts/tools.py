"""The use cases, and their declarations as tools."""

from attrs import evolve

from ....contexts.account import Account, owed_each_way, state_balance, transfer_between
from ....shared import total
from ...errors import NothingToChange
from ...repositories.accounts import STATED_BALANCES, TRANSFERS
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .queries import account_balances, worth
from .schemas import (
    AddAccountArguments,
    Balances,
    BalancesArguments,
    ListedAccount,
    SetBalanceArguments,
    TransferArguments,
    UpdateAccountArguments,
)


def balances(uow: UnitOfWork, args: BalancesArguments) -> Balances:
    whole = worth(uow)
    listed = account_balances(uow, [uow.accounts.find(args.account)]) if args.account else whole.balances
    if args.member and not args.account:
        listed = [each for each in listed if each.account.owner_id == uow.household.member(args.member).id]
    owed_to_us, owed_by_us = owed_each_way(whole.loans, uow.currency)
    return Balances(
        total=total((each.balance for each in listed if each.balance), uow.currency),
        accounts=[
            ListedAccount(
                name=each.account.name,
                kind=each.account.kind,
                owner=uow.member_name(each.account.owner_id),
                balance=each.balance,
                stated_on=each.stated_on,
            )
            for each in listed[:LIST_LIMIT]
        ],
        cash=whole.cash(),
        in_goals=whole.in_goals,
        card_debt=whole.card_debt,
        owed_to_us=owed_to_us,
        owed_by_us=owed_by_us,
        net_worth=whole.net,
        missing_rates=whole.missing_rates or None,
        omitted=omitted(len(listed)),
    )


def add_account(uow: UnitOfWork, args: AddAccountArguments) -> Done:
    owner = uow.household.member(args.owner) if args.owner else None
    account, stated = Account(uow.new_id, args.name, args.kind, owner.id if owner else None), None
    uow.save(uow.accounts.with_account(account))
    if args.balance is not None:
        stated = state_balance(uow.new_id, account, uow.money(args.balance), args.date or uow.today, uow.today)
        uow.repository(STATED_BALANCES).add(stated)
    name = owner.name if owner else None
    return Done(args.completed(owner=name, date=stated and stated.on), pt_br.account_added(account, name, stated))


def update_account(uow: UnitOfWork, args: UpdateAccountArguments) -> Done:
    old, given = uow.accounts.find(args.account), args.given("name", "archived")
    if args.owner is not None:
        given["owner_id"] = uow.household.member(args.owner).id if args.owner else None
    if not given:
        raise NothingToChange
    uow.save(uow.accounts.with_account(new := evolve(old, **given)))
    owners = uow.member_name(old.owner_id), uow.member_name(new.owner_id)
    left = account_balances(uow, [old])[0].balance if new.archived and not old.archived else None
    understood = args.completed(account=old.name, owner=args.owner and owners[1])
    return Done(understood, pt_br.account_updated(old, new, owners, left), id=old.id)


def set_balance(uow: UnitOfWork, args: SetBalanceArguments) -> Done:
    account, day = uow.accounts.usable(args.account), args.date or uow.today
    stated = state_balance(uow.new_id, account, uow.money(args.amount), day, uow.today)
    expected = account_balances(uow, [account])[0].balance if day == uow.today else None
    uow.repository(STATED_BALANCES).add(stated)
    return Done(args.completed(account=account.name, date=day), pt_br.balance_set(account, stated, expected))


def transfer(uow: UnitOfWork, args: TransferArguments) -> Done:
    source, target = uow.accounts.usable(args.source), uow.accounts.usable(args.target)
    made = transfer_between(uow.new_id, source, target, uow.money(args.amount), args.date or uow.today)
    uow.repository(TRANSFERS).add(made)
    understood = args.completed(source=source.name, target=target.name, date=made.on)
    return Done(understood, pt_br.transferred(made, source, target))


OPERATIONS = (
    read(
        "balances",
        "Saldos",
        "What is in the accounts and vouchers (saldo), and the net worth (patrimônio).",
        balances,
        pt_br.balances,
        cues="saldo conta tenho temos patrimônio vr va vale poupança banco dinheiro",
    ),
    write(
        "addAccount",
        "Cadastrar uma conta",
        "Add a bank account, a wallet or a voucher.",
        add_account,
        cues="abri nova cadastra conta poupança carteira vale",
        only_adds=True,
    ),
    write(
        "updateAccount",
        "Alterar uma conta",
        "Rename or archive an account, or change its owner.",
        update_account,
        cues="encerrei fechei arquiva renomeia conta",
    ),
    write(
        "setBalance",
        "Informar um saldo",
        "State what the bank shows for an account.",
        set_balance,
        cues="saldo conta 0",
        only_adds=True,
    ),
    write(
        "transfer",
        "Transferir entre contas",
        "Record money moved between two of their own accounts, or cash withdrawn.",
        transfer,
        cues="transferi passei saquei saque poupança conta",
        only_adds=True,
    ),
)
