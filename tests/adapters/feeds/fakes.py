"""Loopback stand-ins for Pluggy and the Banco Central, with the habits that their users report."""

import base64
import json
import re
import threading
from contextlib import contextmanager
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, quote, urlsplit

from cofrinho.app.ports.feeds import Credentials

SECRET = "s3cr3t-of-the-client"
CREDENTIALS = Credentials("client", SECRET, ("item",))
_KEY = "the-api-key"
_ids = count(1)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        fake, url = self.server.fake, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fake.seen.append(url.path)
        status, reply = fake.trouble(url.path) or fake.answer(url.path, dict(parse_qsl(url.query)), self.headers, body)
        content = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        if status == 429:
            self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def serving(fake):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.fake, fake.url, fake.seen = fake, f"http://127.0.0.1:{server.server_port}", []
        fake.trouble = lambda path: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield fake
        server.shutdown()


def row(day, amount, description, *, out=None, card=None, **more):
    """With `card`, its metadata, the sign is a card's: a purchase is positive."""
    out = (amount > 0) == (card is not None) if out is None else out
    return {
        "id": f"row-{next(_ids)}",
        "date": day if "T" in day else f"{day}T03:00:00.000Z",
        "amount": amount,
        "currencyCode": "BRL",
        "description": description,
        "type": "DEBIT" if out else "CREDIT",
        "status": "PENDING" if card is not None and "billId" not in card else "POSTED",
        "creditCardMetadata": card,
    } | more


class FakePluggy:
    """One person's bank, Nubank, with a checking account and a card."""

    PAGE = 2

    def __init__(self):
        self.item = {"status": "UPDATED", "lastUpdatedAt": "2026-08-10T09:00:00.000Z", "consentExpiresAt": None}
        checking = {"type": "BANK", "subtype": "CHECKING_ACCOUNT", "number": "0001/12345-6", "name": "Conta"}
        credit = {"balanceCloseDate": "2026-08-03", "balanceDueDate": "2026-08-10", "creditLimit": 5000}
        self.accounts = {
            "conta": checking | {"balance": 1000.1, "bankData": {"transferNumber": "260/0001/12345-6"}},
            "cartao": {"type": "CREDIT", "number": "4321", "name": "gold", "balance": 0, "creditData": credit},
        }
        self.rows = {"conta": [], "cartao": []}
        self.bills = []
        self.next_at = ""

    def answer(self, path, query, headers, body):
        if path == "/auth":
            if json.loads(body) == {"clientId": "client", "clientSecret": SECRET}:
                return 200, {"apiKey": _KEY}
            return 401, {"code": 401, "codeDescription": "CLIENT_KEYS_UNAUTHORIZED", "message": body.decode()}
        if headers.get("X-API-KEY") != _KEY:
            return 403, {"code": 403}
        if path == "/v2/transactions":
            return self._transactions(query)
        pages = {
            "/accounts": [{"id": id, "currencyCode": "BRL"} | each for id, each in self.accounts.items()],
            "/bills": self.bills,
        }
        if path in pages:
            page = int(query.get("page", 1))
            return 200, {"page": page, "totalPages": len(pages[path]), "results": pages[path][page - 1 : page]}
        return (200, self.item) if path == "/items/item" else (410 if path == "/transactions" else 404, {"code": 404})

    def _transactions(self, query):
        if {"page", "pageSize", "updatedAtFrom"} & query.keys():
            return 400, {"code": 400}
        rows = self.rows[query["accountId"]]
        start = int(base64.b64decode(query["after"])[3:]) if "after" in query else 0
        after = quote(base64.b64encode(b"\xfb\xef\xbe%d" % (start + self.PAGE)), safe="+")
        more = f"{self.next_at}?accountId={query['accountId']}&after={after}" if rows[start + self.PAGE :] else None
        return 200, {"results": rows[start : start + self.PAGE], "next": more}


class FakeBancoCentral:
    def __init__(self):
        self.closes = {"EUR": {date(2026, 8, 6): 6.3012, date(2026, 8, 7): 6.3541}}
        self.cdi = {date(2026, 8, 6): "13.90", date(2026, 8, 7): "13.65"}

    def answer(self, path, query, headers, body):
        if "CotacaoMoedaPeriodo" in path:
            since, until = (self._day(query[name], r"'(?P<m>..)-(?P<d>..)-(?P<y>....)'") for name in _PTAX_DAYS)
            closes = self.closes.get(query["@moeda"].strip("'"), {})
            bulletins = [
                {"cotacaoVenda": value + more, "dataHoraCotacao": f"{day} 13:05:07.4", "tipoBoletim": kind}
                for day, value in closes.items()
                if since <= day <= until
                for kind, more in (("Abertura", 1), ("Fechamento", 0), ("Intermediário", 2))
            ]
            opening = {"cotacaoVenda": 9, "dataHoraCotacao": f"{until} 10:02:11.123456", "tipoBoletim": "Abertura"}
            return 200, {"value": [*bulletins, opening]}
        since, until = (self._day(query[name], r"(?P<d>..)/(?P<m>..)/(?P<y>....)") for name in _SERIES_DAYS)
        days = sorted((day for day in self.cdi if since <= day <= until + timedelta(days=30)), reverse=True)
        points = [{"data": f"{day:%d/%m/%Y}", "valor": self.cdi[day]} for day in days]
        return (200, points) if points and "sgs.4389/" in path else (404, b"Value(s) not found")

    def _day(self, text, form):
        found = re.fullmatch(form, text)
        return date(int(found["y"]), int(found["m"]), int(found["d"]))


_PTAX_DAYS = ("@dataInicial", "@dataFinalCotacao")
_SERIES_DAYS = ("dataInicial", "dataFinal")
