"""The calls: a key, then each item, its accounts, and their rows and bills."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeVar
from urllib.parse import quote, unquote, urlsplit

import httpx2

from ....app.ports.feeds import AccessRefused, Credentials, FeedAccount, FeedBank
from ....shared import CofrinhoError
from ..service import Refused, Service
from . import wire
from .accounts import bank_account, bank_of, card

T = TypeVar("T")

_ADDRESS = "https://api.pluggy.ai"
_MAX_PAGES = 1000
_NEEDS_LOGIN = ("LOGIN_ERROR", "WAITING_USER_INPUT")
_NOT_ALLOWED = (400, 401, 403, 404)


class BadKeys(AccessRefused):
    template = "A Pluggy recusou o Client ID ou o Client Secret. Confira-os em dashboard.pluggy.ai e conecte de novo."


class UnknownItem(AccessRefused):
    template = 'A Pluggy não tem o item "{item:.60}" para essas credenciais. Copie o Item ID e conecte de novo.'


class Pluggy:
    def __init__(self, address: str | None = None) -> None:
        self._address = (address or _ADDRESS).rstrip("/")

    def check(self, credentials: Credentials) -> None:
        with self._session(credentials) as session:
            for item in credentials.items:
                session.item(item)

    def read(self, credentials: Credentials, today: date) -> list[FeedBank]:
        with self._session(credentials) as session:
            return [session.bank(item, today) for item in credentials.items]

    @contextmanager
    def _session(self, credentials: Credentials) -> Iterator["_Session"]:
        with httpx2.Client() as client:
            yield _Session(Service("a Pluggy", client), self._address, credentials)


class _Session:
    def __init__(self, service: Service, address: str, credentials: Credentials) -> None:
        self._service, self._address = service, address
        keys = {"clientId": credentials.client_id, "clientSecret": credentials.secret}
        with _refused_as(BadKeys()):
            self._key = service.ask("POST", f"{address}/auth", wire.Key, json=keys).api_key

    def item(self, id: str) -> wire.Item:
        with _refused_as(UnknownItem(item=id)):
            return self._get(f"/items/{quote(id, safe='')}", wire.Item)

    def bank(self, id: str, today: date) -> FeedBank:
        """A bank whose consent has lapsed may still give what it had, or nothing."""
        item = self.item(id)
        needs_login = item.status in _NEEDS_LOGIN
        lapsed = needs_login or (item.consent_expires_at or today) < today
        try:
            accounts = list(self._accounts(id, item.last_updated_at or today, today))
        except Refused as refusal:
            if not (lapsed and refusal.status in _NOT_ALLOWED):
                raise
            accounts = []
        return FeedBank(
            item=id,
            accounts=accounts,
            read_on=item.last_updated_at,
            consent_until=item.consent_expires_at,
            needs_login=needs_login,
        )

    def _accounts(self, item: str, read_on: date, today: date) -> Iterator[FeedAccount]:
        accounts = list(self._numbered("/accounts", wire.Page[wire.Account], itemId=item))
        bank = bank_of(accounts)
        for account in accounts:
            if account.type not in ("BANK", "CREDIT"):
                continue
            rows = self._transactions(account.id)
            bills = self._bills(account.id) if account.type == "CREDIT" else None
            try:
                if bills is None:
                    yield bank_account(account, bank, rows, min(read_on, today), today)
                else:
                    yield card(account, bank, rows, bills, today)
            except CofrinhoError:
                raise self._service.misunderstood() from None

    def _transactions(self, account: str) -> list[wire.Transaction]:
        """With no filter: rows arrive late under old dates, and old ones change without saying so."""
        rows: dict[str, wire.Transaction] = {}
        cursors: list[str] = []
        while len(cursors) < _MAX_PAGES:
            after = {"after": cursors[-1]} if cursors else {}
            page = self._get("/v2/transactions", wire.Page[wire.Transaction], accountId=account, **after)
            rows |= {row.id: row for row in page.results}
            if not page.next:
                return list(rows.values())
            if (cursor := _cursor(page.next)) is None or cursor in cursors:
                break
            cursors.append(cursor)
        raise self._service.misunderstood()

    def _bills(self, account: str) -> list[wire.Bill]:
        try:
            return list(self._numbered("/bills", wire.Page[wire.Bill], accountId=account))
        except Refused as refusal:
            if 400 <= refusal.status < 500 and refusal.status not in (401, 429):  # only Open Finance has bills
                return []
            raise

    def _numbered(self, path: str, pages: type[wire.Page[T]], **query: str) -> Iterator[T]:
        first = self._get(path, pages, **query)
        yield from first.results
        for number in range(2, min(first.total_pages, _MAX_PAGES) + 1):
            yield from self._get(path, pages, **query, page=str(number)).results

    def _get(self, path: str, gives: type[T], **query: str) -> T:
        return self._service.ask("GET", f"{self._address}{path}", gives, params=query, headers={"X-API-KEY": self._key})


def _cursor(next_page: str) -> str | None:
    """`next` may be a whole address, which is never followed: the key would go with it. A "+" is base64's own."""
    pairs = (pair.partition("=") for pair in urlsplit(next_page).query.split("&"))
    return next((unquote(value) for name, _, value in pairs if name == "after"), None)


@contextmanager
def _refused_as(error: AccessRefused) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.status in _NOT_ALLOWED:
            raise error from None
        raise
