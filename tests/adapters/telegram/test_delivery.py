"""Crashes, redeliveries and a Telegram that misbehaves."""

import json
from itertools import count

import pytest

from cofrinho.adapters.telegram import pt_br
from tests.adapters.telegram.bot import ANA, GABRIEL, Bot
from tests.adapters.telegram.fake import Refusal

UBER = [("uber", 45, "Ana")]


def hang_up():
    raise ConnectionError


def test_a_crash_before_each_reply_neither_loses_nor_doubles_the_entry(bot, telegram, added):
    [proposal] = bot.crash_at("sendMessage", lambda: telegram.write(ANA, "gastei 45 no uber"))
    assert proposal["text"].count("R$ 45,00") == 1
    [done] = bot.crash_at("sendMessage", lambda: telegram.press(ANA, proposal, "Confirmar"))
    assert "R$ 45,00" in done["text"]
    assert added() == UBER


def test_a_crash_before_a_press_is_acted_on_does_not_lose_it(bot, telegram, added):
    proposal = bot.asked(ANA, "gastei 45 no uber")
    bot.crash_at("answerCallbackQuery", lambda: telegram.press(ANA, proposal, "Confirmar"))
    assert added() == UBER


def test_a_write_that_needs_no_yes_is_made_once_across_a_crash(paired, telegram, added, tmp_path, monkeypatch):
    (policy := tmp_path / "policy.json").write_text(json.dumps({"recordExpense": "allow"}))
    monkeypatch.setenv("COFRINHO_PERMISSIONS", str(policy))
    [done] = paired.start().crash_at("sendMessage", lambda: telegram.write(ANA, "gastei 45 no uber"))
    assert not done["buttons"]
    assert added() == UBER


def test_a_yes_delivered_again_does_not_approve_a_later_entry(bot, telegram, added):
    spent, yes = telegram.write(ANA, "gastei 45 no uber"), telegram.write(ANA, "sim")
    bot.told(ANA, "gastei 12 na padaria")
    assert bot.replies(lambda: (telegram.push(spent), telegram.push(yes))) == []
    bot.stop()
    replayed, _ = bot.replies(lambda: (telegram.push(spent), telegram.push(yes), bot.start()))
    assert bot.pressed(ANA, replayed) == pt_br.STALE_BUTTON
    assert added() == UBER


def test_updates_are_heard_after_their_ids_restart_lower(bot, telegram):
    bot.asked(ANA, "/ajuda")
    polls = telegram.calls.count("getUpdates")
    telegram.wait(lambda: telegram.calls.count("getUpdates") > polls)
    telegram.update_ids = count(7)
    assert bot.asked(ANA, "/ajuda")["text"] == pt_br.HELP


def test_it_waits_out_a_rate_limit_and_outlasts_an_outage(paired, telegram, added):
    telegram.before["getMe"].append(Refusal(502))
    telegram.before["getUpdates"].append(hang_up)
    bot = paired.start()
    telegram.before["sendMessage"].append(Refusal(429, retry_after=2))
    proposal = bot.asked(ANA, "gastei 45 no uber")
    telegram.before["sendMessage"].append(Refusal(500))
    assert "R$ 45,00" in bot.pressed(ANA, proposal)
    assert added() == UBER
    assert bot.stop() == 0
    assert "Tento de novo em 1 s." in bot.err
    assert "45" not in bot.err


def test_an_odd_update_or_a_member_who_blocked_the_bot_holds_nobody_up(bot, telegram):
    telegram.started.remove(GABRIEL)
    telegram.push({"message": {"message_id": 1, "from": {"id": GABRIEL}, "chat": {"id": GABRIEL, "type": "private"}}})
    telegram.push({"message": {"chat": "?"}})
    telegram.push({"something_new": {}})
    assert bot.asked(ANA, "/ajuda")["chat"]["id"] == ANA


def test_a_second_bot_on_one_token_ends_one_of_them_and_says_why(bot, telegram, sample_db):
    bot.asked(ANA, "/ajuda")
    second = Bot(telegram, sample_db).start()
    try:
        telegram.wait(lambda: bot.process.poll() is not None or second.process.poll() is not None)
    finally:
        statuses = {bot.stop(), second.stop()}
    assert 1 in statuses
    assert "Outro programa já recebe" in bot.err + second.err


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ({"COFRINHO_TELEGRAM_TOKEN": ""}, "Crie um bot com o @BotFather"),
        ({"COFRINHO_TELEGRAM_TOKEN": "o meu/token"}, "não vale"),
        ({"COFRINHO_TELEGRAM_TOKEN": "4242:revoked"}, "não vale"),
        ({"COFRINHO_TELEGRAM_URL": "127.0.0.1"}, "COFRINHO_TELEGRAM_URL"),
    ],
)
def test_a_bad_setting_is_named_and_a_token_is_never_shown(idle, setting, complaint):
    assert idle.start(**setting).ended() == 2
    assert complaint in idle.err
    assert "revoked" not in idle.err


def test_a_proxy_that_cannot_be_used_is_named(idle):
    assert idle.start(all_proxy="gopher://127.0.0.1:1").ended() == 2
    assert "ALL_PROXY" in idle.err
