"""Ways to reach the app: with a token, through a page's text, and as a real process."""

import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from html import unescape

from cofrinho import bootstrap
from cofrinho.app.access import issue_token
from cofrinho.testing import call_tool
from tests.support import TODAY

BILL = b"date,title,amount\n2026-07-12,Patinete Azul,123.45\n2026-07-20,Padaria Estrela,31.95\n"
UNCLEAR = b"Data;Descricao;Valor\n05/07;Patinete;50,00\n06/07;Brecho;-20,00\n07/07;Fulano;10,00\n"
"""Its dates have no year, and either sign may be the spending."""


def token_for(database, member="Ana", household=None):
    home = bootstrap.open_tenant(database, household=household)
    with closing(home.store):
        return issue_token(home, member)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def spend(amount, description="Uber"):
    return call_tool("recordExpense", {"amount": amount, "description": description})


def text_of(response):
    """What a person reads on the page."""
    inline = re.sub(r"</?span\b[^>]*>", "", response.text)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def field(response, name):
    return unescape(re.search(rf'name="{name}" value="([^"]*)"', response.text)[1])


def submit(client, response, *having, **typed):
    """Post the first of the page's forms whose HTML has all these texts, with its own values and what is typed."""
    forms = re.findall(r"<form .*?</form>", response.text, re.DOTALL)
    form = next(each for each in forms if all(text in each for text in having))
    values = {
        name: unescape(value) for name, value in re.findall(r'<input [^>]*?name="(\w+)"[^>]*?value="([^"]*)"', form)
    }
    return client.post(re.search(r'action="([^"]*)"', form)[1], data=values | typed).raise_for_status()


@contextmanager
def running(*arguments, db, **environment):
    """`cofrinho` serving on a free loopback port. Gives the process, its address and each printed link by name."""
    with subprocess.Popen(
        [sys.executable, "-m", "cofrinho", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | {"COFRINHO_DB": str(db), "COFRINHO_TODAY": str(TODAY)} | environment,
    ) as process:
        try:
            printed = ""
            while not (started := re.search(r"Cofrinho em (\S+)", printed)):
                line = process.stdout.readline()
                assert line, printed
                printed += line
            yield process, started[1], dict(re.findall(r"^  (.+): (http\S+)$", printed, re.MULTILINE))
        finally:
            process.terminate()
