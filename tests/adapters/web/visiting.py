"""Ways to reach the app: with a token, through a page's text, and as a real process."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from html import unescape

from lxml import html

from cofrinho import bootstrap
from cofrinho.app.access import issue_token
from cofrinho.testing import call_tool
from tests.support import TODAY

BILL = b"date,title,amount\n2026-07-12,Patinete Azul,123.45\n2026-07-20,Padaria Estrela,31.95\n"
UNCLEAR = b"Data;Descricao;Valor\n05/07;Patinete;50,00\n06/07;Brecho;-20,00\n07/07;Fulano;10,00\n"
"""Its dates have no year, and either sign may be the spending."""
ODD_COLUMNS = b"Ocorrido;Coisa;Grana;Lote\n05/07/2026;Patinete;-50,00;1\n06/07/2026;Padaria;-20,00;2\n"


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
    return " ".join(unescape(re.sub(r'<(?:"[^"]*"|[^">])*>', " ", inline)).split())


def field(response, name):
    return unescape(re.search(rf'name="{name}" value="([^"]*)"', response.text)[1])


def filled(response, *having, **typed):
    """The address and fields of the first form whose HTML has all these texts, as the page would send them."""
    forms = html.fromstring(response.text).forms
    form = next(each for each in forms if all(text in html.tostring(each, encoding=str) for text in having))
    values = {name: "" if value == "on" else value for name, value in form.form_values()}  # lxml's for an empty one
    assert typed.keys() <= set(form.inputs.keys()), "the form has no such field"
    if "data-edits" in form.attrib:
        editable = (each.name for each in form.inputs if each.get("type") != "hidden")
        values["_was"] = json.dumps({name: values.get(name, "") for name in editable})
    return form.action, values | typed


def send(client, response, *having, **typed):
    address, values = filled(response, *having, **typed)
    return client.post(address, data=values)


def submit(client, response, *having, **typed):
    sent = send(client, response, *having, **typed)
    assert sent.is_success, text_of(sent)
    return sent


def follow(client, response, text):
    """The page behind the first link of the content that has this text."""
    links = html.fromstring(response.text).iterfind(".//main//a")
    return client.get(next(each.get("href") for each in links if text in each.text_content())).raise_for_status()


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
