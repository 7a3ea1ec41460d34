"""An invented household with a long history: 200 expenses a month, back from August 2026."""

import random
from datetime import date

from cofrinho import Cofrinho, Month

TODAY = date(2026, 8, 10)
MEMBERS = ("Gabriel", "Ana")
PER_MONTH = 200
PLAN = {"Mercado": 1400, "Restaurante": 500, "Transporte": 400, "Saúde": 300, "Lazer": 350, "Casa": 600}
_SHOPS = ("SUPERMERCADO", "PADARIA", "POSTO", "FARMACIA", "RESTAURANTE", "UBER", "CINEMA", "LOJA", "IFOOD", "FEIRA")
_PLACES = ("CENTRAL", "SAO JOAO", "AVENIDA", "DO BAIRRO", "BOA VISTA", "PRIMAVERA", "DA PRACA", "NOVO", "REAL", "SUL")
_HEAD = """\
OFXHEADER:100
DATA:OFXSGML
VERSION:102
SECURITY:NONE
ENCODING:USASCII
CHARSET:1252
COMPRESSION:NONE
OLDFILEUID:NONE
NEWFILEUID:NONE

<OFX><SIGNONMSGSRSV1><SONRS><STATUS><CODE>0<SEVERITY>INFO</STATUS><DTSERVER>20260810<LANGUAGE>POR</SONRS></SIGNONMSGSRSV1>
<BANKMSGSRSV1><STMTTRNRS><TRNUID>1<STATUS><CODE>0<SEVERITY>INFO</STATUS><STMTRS><CURDEF>BRL
<BANKACCTFROM><BANKID>001<ACCTID>{account}<ACCTTYPE>CHECKING</BANKACCTFROM>
<BANKTRANLIST><DTSTART>19800101<DTEND>20260831
"""
_TAIL = "</BANKTRANLIST><LEDGERBAL><BALAMT>0.00<DTASOF>20260831</LEDGERBAL></STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>\n"


def ofx(rows, *, per_month=PER_MONTH, account=1):
    """Seeded. Nearly every description is different, as a bank's are, so no cache flatters the import."""
    chance = random.Random(account)
    lines = []
    for row in range(rows):
        day = (Month.of(TODAY) - row // per_month).day(chance.randint(1, 28))
        cents = chance.randint(100, 9000)
        memo = f"{chance.choice(_SHOPS)} {chance.choice(_PLACES)} {chance.randint(1, 9999)}"
        lines.append(
            f"<STMTTRN>\n<TRNTYPE>DEBIT\n<DTPOSTED>{day:%Y%m%d}120000[-3:BRT]\n"
            f"<TRNAMT>-{cents // 100}.{cents % 100:02}\n<FITID>{row}\n<MEMO>{memo}\n</STMTTRN>\n"
        )
    return (_HEAD.format(account=account) + "".join(lines) + _TAIL).encode()


def household(database, expenses, name="Casa"):
    with Cofrinho.create(database, name=name, members=MEMBERS, today=TODAY) as casa:
        for category, amount in PLAN.items():
            casa.call("planExpense", {"category": category, "amount": amount, "month": "1980-01"})
        casa.call("createGoal", {"name": "Reserva", "amount": 30000, "deadline": "2027-06", "startedOn": "1980-01-01"})
        casa.call("setSplit", {"rule": "income", "month": "1980-01"})
        for account, member in enumerate(MEMBERS, 1):
            casa.call("setIncome", {"member": member, "amount": 6000 + 1000 * account, "month": "1980-01"})
            if expenses:
                statement = ofx(expenses // 2, per_month=PER_MONTH // 2, account=account)
                casa.import_statement(statement, name="extrato.ofx", member=member)
    return database
