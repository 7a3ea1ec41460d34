"""What this feature says to the couple."""

from ....contexts.account import Account, AccountKind, AccountTransfer, StatedBalance
from ....contexts.agent.finance.pt_br import left_out
from ....contexts.agent.pt_br import style
from ....shared import Money
from ..pt_br import details, lines
from .schemas import Balances, BalancesArguments, ListedAccount

ACCOUNT_KINDS: dict[AccountKind, str] = {
    "checking": "conta corrente",
    "savings": "poupança",
    "cash": "dinheiro vivo",
    "voucher": "vale",
}
NO_ACCOUNTS = 'Para eu saber o saldo, diga algo como "minha conta no Itaú tem R$ …".'


def balances(args: BalancesArguments, found: Balances) -> str:
    known = [each for each in found.accounts if each.balance is not None]
    unknown = style.listed(each.name for each in found.accounts if each.balance is None)
    missing = unknown and f'Não sei o saldo de {unknown}: diga algo como "o saldo de {found.accounts[-1].name} é R$ …".'
    if not known:
        answer = missing or f"Não sei: ainda não há contas{f' de {args.member}' if args.member else ''}. {NO_ACCOUNTS}"
        return lines(answer, not (args.account or args.member) and _net_worth(found, complete=False))
    if len(found.accounts) == 1:
        answer = f"{known[0].name} tem {found.total}, {_since(known[0])}."
    else:
        whose = f"As contas de {args.member}" if args.member else "As contas de vocês"
        listed = (f"{each.name}: {each.balance}, {_since(each)}" for each in known)
        answer = style.bullets(f"{whose} somam {found.total}:", listed, found.omitted)
    if args.account or args.member:
        return lines(answer, missing)
    cash = found.cash != found.total and f"Sem os vales e o que é das metas, são {found.cash}."
    return lines(answer, missing, cash, _net_worth(found, complete=not unknown))


def _since(account: ListedAccount) -> str:
    return f"a partir do saldo informado em {style.day(account.stated_on)}" if account.stated_on else ""


def _net_worth(found: Balances, *, complete: bool) -> str:
    parts = [
        found.in_goals and f"{found.in_goals} nas metas",
        found.owed_to_us and f"{found.owed_to_us} emprestados",
        found.card_debt and f"{found.card_debt} a pagar nos cartões",
        found.owed_by_us and f"{found.owed_by_us} devidos a outras pessoas",
    ]
    if not (counted := style.listed(part for part in parts if isinstance(part, str))):
        return ""
    return style.sentences(
        f"Contando {counted}, o patrimônio {'' if complete else 'que eu conheço '}é de {found.net_worth}.",
        left_out(found.missing_rates),
    )


def account_added(account: Account, owner: str | None, stated: StatedBalance | None) -> str:
    balance = stated and f"com saldo de {stated.amount} em {style.day(stated.on)}"
    return f"Nova conta: {details(_account(account, owner), balance or 'ainda sem saldo informado')}."


def account_updated(old: Account, new: Account, owners: tuple[str | None, str | None], left: Money | None) -> str:
    return style.sentences(
        f"Alteração de conta: {_account(new, owners[1])}. Antes: {_account(old, owners[0])}.",
        left and f"Os {left} que há nela deixam de contar.",
    )


def _account(account: Account, owner: str | None) -> str:
    named = f"{account.name} ({ACCOUNT_KINDS[account.kind]})"
    return details(named, f"de {owner}" if owner else "conjunta", account.archived and "arquivada")


def balance_set(account: Account, stated: StatedBalance, expected: Money | None) -> str:
    gap = expected is not None and stated.amount - expected
    return style.sentences(
        f"Saldo de {account.name}: {stated.amount}, em {style.day(stated.on)}.",
        gap and f"São {abs(gap)} a {'mais' if gap.minor > 0 else 'menos'} do que davam os lançamentos.",
    )


def transferred(made: AccountTransfer, source: Account, target: Account) -> str:
    return f"Transferência: {made.amount} de {source.name} para {target.name}, em {style.day(made.on)}."
