"""Statements sent as files. Both are invented."""

import json
import sqlite3
from contextlib import closing

from cofrinho.adapters.telegram import pt_br
from tests.adapters.telegram.bot import ANA, GABRIEL
from tests.adapters.telegram.fake import MAX_FILE
from tests.support import amount

ACCOUNT = "Data,Valor,Identificador,Descrição\n04/08/2026,-83.10,a1,Papelaria\n06/08/2026,-17.25,a2,Chaveiro\n".encode()
BILL = b"date,title,amount\n2026-08-04,Floricultura,61.70\n"
FROM_THE_ACCOUNT = [("chaveiro", 17.25, "Ana"), ("papelaria", 83.1, "Ana")]


def test_a_file_is_previewed_imported_on_its_button_and_adds_nothing_when_sent_again(bot, casa, added):
    preview = bot.given(ANA, "conta.csv", ACCOUNT)
    assert "R$ 100,35" in preview["text"]
    assert added() == []
    assert "Importado" in bot.pressed(ANA, preview)
    assert bot.pressed(ANA, preview) == pt_br.STALE_BUTTON
    assert not preview["shows_buttons"]
    assert not bot.given(ANA, "conta.csv", ACCOUNT)["buttons"]
    assert added() == FROM_THE_ACCOUNT
    assert (casa.history()[0]["member"], casa.history()[0]["via"]) == ("Ana", "telegram/file")


def test_a_caption_names_the_card_and_the_bill_and_sending_again_corrects_it(bot, casa):
    def bill():
        return [item["description"] for item in casa.call("cardBill", {"card": "Itaú", "month": "2026-10"})["items"]]

    assert "Floricultura" not in bill()
    assert "Nubank, Itaú" in bot.given(ANA, "f.csv", BILL, caption="cartão XP")["text"]
    mistaken = bot.given(ANA, "f.csv", BILL, caption="nubank")
    bot.given(ANA, "f.csv", BILL, caption="cartão itau, fatura de outubro")
    assert bot.pressed(ANA, mistaken) == pt_br.STALE_BUTTON
    bot.asked(ANA, "sim")
    assert "Floricultura" in bill()


def test_what_a_file_leaves_open_is_asked_for_as_a_caption(bot, casa):
    undated = b"Data;Descricao;Valor\n04/05;Papelaria;-83,10\n"
    refusal = bot.given(ANA, "gastos.csv", undated)["text"]
    assert "legenda" in refusal
    assert "--" not in refusal
    bot.pressed(ANA, bot.given(ANA, "gastos.csv", undated, caption="ano 2025, gastos negativos"))
    assert amount(casa.call("spending", {"month": "2025-05"})["total"]) == "83.10"


def test_each_file_has_its_own_buttons_and_only_its_sender_may_press_them(bot, telegram, added):
    group = telegram.group(ANA, GABRIEL)
    account, bill = bot.given(ANA, "conta.csv", ACCOUNT, to=group), bot.given(ANA, "fatura.csv", BILL, to=group)
    assert bot.pressed(GABRIEL, account) == pt_br.STALE_BUTTON
    assert "Não há nada esperando" in bot.asked(GABRIEL, "sim", to=group)["text"]
    assert bot.pressed(ANA, bill, "Cancelar") == "Tudo bem, não importei fatura.csv."
    assert bot.pressed(ANA, bill) == pt_br.STALE_BUTTON
    assert added() == []
    bot.pressed(ANA, account)
    assert added() == FROM_THE_ACCOUNT


def test_a_typed_yes_answers_the_last_question_even_when_it_comes_again(bot, telegram, added):
    bot.asked(ANA, "gastei 45 no uber")
    bot.given(ANA, "conta.csv", ACCOUNT)
    [done] = bot.crash_at("sendMessage", lambda: telegram.write(ANA, "sim"))
    assert "Importado" in done["text"]
    assert added() == FROM_THE_ACCOUNT
    bot.given(ANA, "fatura.csv", BILL)
    bot.asked(ANA, "qual o orçamento desse mês?")
    bot.asked(ANA, "sim")
    assert added() == [*FROM_THE_ACCOUNT, ("uber", 45, "Ana")]


def test_a_file_survives_a_crash_at_its_preview_and_another_at_its_import(bot, telegram, added):
    [preview] = bot.crash_at("sendMessage", lambda: telegram.upload(ANA, "conta.csv", ACCOUNT))
    [done] = bot.crash_at("getFile", lambda: telegram.press(ANA, preview, "Confirmar"))
    assert "Importado" in done["text"]
    assert added() == FROM_THE_ACCOUNT


def test_a_preview_lapses_after_an_hour(bot, sample_db, added):
    preview = bot.given(ANA, "conta.csv", ACCOUNT)
    with closing(sqlite3.connect(sample_db)) as connection, connection:
        connection.execute("UPDATE turns SET at = strftime('%Y-%m-%dT%H:%M:%S+00:00', at, '-1 hour')")
    assert bot.pressed(ANA, preview) == pt_br.STALE_BUTTON
    assert added() == []


def test_a_file_that_is_no_statement_or_too_large_is_refused_with_the_reason(bot, telegram):
    assert "20 MB" in bot.given(ANA, "enorme.csv", b"", size=MAX_FILE + 1)["text"]
    assert "getFile" not in telegram.calls
    for name, data, reason in (("f.pdf", b"%PDF-1.7\n", "PDF"), ("v.csv", b"", "vazio"), ("a.txt", b"oi", "extrato")):
        refusal = bot.given(ANA, name, data)
        assert reason in refusal["text"]
        assert not refusal["buttons"]


def test_a_policy_that_denies_recording_expenses_keeps_files_out(paired, tmp_path):
    (policy := tmp_path / "policy.json").write_text(json.dumps({"recordExpense": "deny"}))
    bot = paired.start(COFRINHO_PERMISSIONS=str(policy))
    assert "bloqueado" in bot.given(ANA, "conta.csv", ACCOUNT)["text"]


def test_a_bill_with_nothing_new_names_no_flag_of_the_command_line(bot):
    bot.pressed(ANA, bot.given(ANA, "f.csv", BILL))
    again = bot.given(ANA, "f.csv", BILL)["text"]
    assert "Nada de novo" in again
    assert "legenda" in again
    assert "--" not in again
