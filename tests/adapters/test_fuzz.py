"""Our own readers, given spoilt files and messages. Each must take one soundly, or refuse it in words.

The suite runs a few fixed cases. With FUZZ_SECONDS, as in `make fuzz`, each reader gets new ones for that long.
"""

import io
import json
import os
import random
import re
import time
from collections import Counter
from functools import cache, partial
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.adapters.statements import bills
from cofrinho.adapters.statements.bills.pages import Page, pdf_pages
from cofrinho.app.features.archive.checking import check
from cofrinho.shared import OutsideError
from tests.adapters.statements.files import PDFS, REPORTED, SAMPLES
from tests.support import MEMBERS, ROOT, TODAY, living

SECONDS = float(os.environ.get("FUZZ_SECONDS", "0"))
FILES = sorted([*SAMPLES.glob("[!.]*"), *REPORTED.glob("[!.]*")])
MARKUP = "<table><tr><th>Data<th>Descrição<th>Valor<tr><td>01/07/2026<td colspan=1>Bar &amp; Cia<td>-3,50</table>"
NUMBERS = [
    *("0", "00", "1", "-1", "13", "29", "31", "99", "420", "1899", "9999", "0,00", "0,001", "1.2.3", "1e9", "²", "٣"),
    *("999999999999", "999.999.999.999,99", "9" * 14, "9" * 5000, "00010101", "99991231", "20260229", "NaN"),
]
SCRAPS = [
    *NUMBERS,
    *('"', ";", ",", "\t", "\n", "\r", "<", ">", "-", "(", "%", "\0", "&#0;", "&#xd800;", "\ufeff", "", " "),
    *("31/12/9999", "01/01/0001", "29/02", "0/0", " 1/99", " Parcela 0/3", " Parcela 5/2", "US$", "EUR", "JPY", "XXX"),
    *("Estorno", "Saldo", "Pagamento de fatura", "Ana", "x", "mil", "milhões", "meses", "anos", "dia", "atrás", "não"),
]


def fuzz(target, make):
    """`make` draws from a plain generator, since Hypothesis' own draws favour the start of a file."""
    outcomes, deadline = Counter(), time.monotonic() + SECONDS
    how = {"derandomize": False, "deadline": 20_000} if SECONDS else {"max_examples": 25}

    @settings(**how, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.binary(min_size=8, max_size=8))
    def run(seed):
        note(repr(case := make(random.Random(seed))))
        outcomes[target(case)] += 1

    run()
    while time.monotonic() < deadline:
        run()
    print(f"\n{dict(outcomes)}")
    assert outcomes["taken"]


def spoilt(chance, text):
    """A few of its numbers, words and marks replaced, added to, repeated or swapped."""
    parts = re.findall(r"\d+|\w+|\W", text) or [""]
    numbers = [at for at, part in enumerate(parts) if part.isdigit()] or [0]
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(parts)), chance.randrange(len(parts))
        match chance.randrange(5):
            case 0 | 1:
                parts[chance.choice(numbers)] = chance.choice(NUMBERS)
            case 2:
                parts[at] = parts[at] * chance.randrange(2) + chance.choice([*SCRAPS, chr(chance.randrange(0x3000))])
            case 3:
                parts[at] += "".join(parts[other : other + 40])
            case 4:
                parts[at], parts[other] = parts[other], parts[at]
    return "".join(parts)


def spoilt_files(*suffixes, more=()):
    texts = [*more, *(file.read_bytes().decode(errors="surrogateescape") for file in FILES if file.suffix in suffixes)]
    return lambda chance: spoilt(chance, chance.choice(texts)).encode(errors="surrogateescape")


@cache
def exported(make):
    make().export(out := io.BytesIO())
    return out.getvalue()


def with_a_card():
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)
    casa.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "owner": "Gabriel"})
    casa.call("addAccount", {"name": "Conta", "owner": "Gabriel", "balance": 100, "date": "2026-01-01"})
    casa.call("setRate", {"from": "EUR", "to": "BRL", "value": 6, "date": "2020-01-01"})
    return casa


def imports_once_or_is_refused(file):
    casa = Cofrinho.restore(":memory:", exported(with_a_card), today=TODAY)
    try:
        change = casa.import_statement(file, member="Gabriel")["change"]
    except OutsideError:
        raise
    except CofrinhoError:
        return "refused"
    assert casa.import_statement(file, member="Gabriel")["change"] is None
    check(casa._tenant)
    for tool in ("listImported", "balances", "notices", "settlement"):
        casa.call(tool)
    if change:
        casa.call("undo", {"change": change})
    return "taken"


def test_ofx():
    fuzz(imports_once_or_is_refused, spoilt_files(".ofx"))


def test_tables():
    fuzz(imports_once_or_is_refused, spoilt_files(".csv", ".txt", more=[MARKUP]))


def test_the_rows_of_a_pdf():
    """From its words on: the bytes are pdfplumber's to read, in a process of its own."""
    names = range(4, 10) if SECONDS else [4]
    originals = [pdf_pages((PDFS / f"fatura-{name}.pdf").read_bytes(), None) for name in names]

    def edits(chance):
        bill = chance.randrange(len(originals))
        words = [(number, at, it) for number, page in enumerate(originals[bill]) for at, it in enumerate(page.words)]
        figures = [each for each in words if re.search(r"\d", each[2].text)]
        chosen = chance.sample(chance.choice([words, figures]), chance.randint(1, 4))
        return bill, {(number, at): word._replace(text=spoilt(chance, word.text)) for number, at, word in chosen}

    def imports(edited):
        bill, words = edited
        pages = [
            Page(page.width, [words.get((number, at), word) for at, word in enumerate(page.words)])
            for number, page in enumerate(originals[bill])
        ]
        with patch.object(bills, "pdf_pages", return_value=pages):
            return imports_once_or_is_refused(b"%PDF-")

    fuzz(imports, edits)


def answers(texts, caplog):
    caplog.clear()
    casa = Cofrinho.restore(":memory:", exported(living), today=TODAY.replace(month=12, day=14))
    for text in (*texts, "sim"):
        try:
            answer = casa.ask_sync(text, member="Marina", chat_id="c")
        except OutsideError:
            raise
        except CofrinhoError:
            continue
        assert answer.reply.content
    assert not caplog.records  # a tool that crashed is logged, and the reply only says that it failed
    check(casa._tenant)
    return "taken"


def test_messages(caplog):
    files = sorted((ROOT / "benchmarks/understanding/messages").glob("*-development*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    messages = [case["text"] for case in cases if "text" in case]
    fuzz(
        partial(answers, caplog=caplog),
        lambda chance: [spoilt(chance, text) for text in chance.sample(messages, chance.randint(1, 5))],
    )


@pytest.mark.parametrize("text", ["aumenta a luz em %", "e se o mercado subir %?"])
def test_messages_that_once_crashed(text, caplog):
    assert answers([text], caplog)
