"""The channel inside this process, where a scripted model can say and do what the offline one never would."""

import asyncio

from cofrinho import Cofrinho
from cofrinho.adapters.telegram import polling, pt_br
from cofrinho.adapters.telegram.api import BotApi
from cofrinho.adapters.telegram.channel import TelegramChannel
from cofrinho.shared import OutsideError
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.adapters.telegram.bot import ANA
from tests.adapters.telegram.fake import TOKEN, Refusal


def replies(bot, home, texts, script):
    async def converse():
        channel = TelegramChannel(BotApi(TOKEN, bot.telegram.url), home, imports=True, on_ready=lambda name: None)
        listening = asyncio.create_task(Cofrinho(home, model=MockLanguageModel(script)).listen(channel))
        try:
            return [await asyncio.to_thread(bot.told, ANA, text) for text in texts]
        finally:
            await channel.stop()
            await listening

    return asyncio.run(converse())


def test_a_long_reply_comes_in_whole_lines_with_the_buttons_last_and_markup_stays_text(paired, pairing):
    long = "<b>olá</b> *_[a](b)_* 🐷🐷\n" * 400
    script = [call_tool("recordExpense", {"amount": 45, "description": "Uber"}), say(long)]
    _, parts = replies(paired, pairing.tenant, ["gastei 45 no uber", "conta uma história"], script)
    assert [bool(part["buttons"]) for part in parts] == [False, False, True]
    assert all(part["text"].endswith("\n") for part in parts[:-1])
    assert "".join(part["text"] for part in parts).startswith(long)


def test_a_failing_model_or_a_bug_costs_one_reply_and_logs_no_words(paired, pairing, caplog):
    script = [OutsideError("O modelo caiu."), RuntimeError("um segredo"), say("Oi!")]
    answered = replies(paired, pairing.tenant, ["oi", "oi", "oi"], script)
    assert [reply["text"] for [reply] in answered] == ["O modelo caiu.", pt_br.SOMETHING_BROKE, "Oi!"]
    assert "RuntimeError" in caplog.text
    assert "segredo" not in caplog.text


def test_a_reply_that_can_never_be_sent_is_given_up_and_the_next_goes_out(paired, pairing, monkeypatch, caplog):
    monkeypatch.setattr(polling, "_MAX_DELIVERIES", 2)
    paired.telegram.before["sendMessage"] += [Refusal(500), Refusal(500)]
    lost, [sent] = replies(paired, pairing.tenant, ["oi", "oi"], [say("Um."), say("Dois.")])
    assert (lost, sent["text"]) == ([], "Dois.")
    assert "ficou sem resposta" in caplog.text
