"""The morning's notices, and what a group may not read."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from attrs import evolve

from cofrinho.adapters.telegram import morning
from cofrinho.adapters.telegram.api import BotApi
from cofrinho.adapters.telegram.outbox import Outbox
from tests.adapters.telegram.bot import ANA, GABRIEL
from tests.adapters.telegram.fake import TOKEN, Refusal
from tests.support import TODAY


def looks(telegram, pairing, *hours):
    """What is sent when the bot looks at each of these hours in São Paulo."""
    times, before = [datetime(2026, 8, 10, hour + 3, tzinfo=UTC) for hour in hours], len(telegram.sent)

    async def next_look(_):
        if not times[1:]:
            raise asyncio.CancelledError
        times.pop(0)

    async def run():
        api, tenant = BotApi(TOKEN, telegram.url), evolve(pairing.tenant, today=TODAY, clock=lambda: times[0])
        with suppress(asyncio.CancelledError):
            await morning.send_notices_daily(tenant, pairing, Outbox(api, pairing), wait=next_look)
        await api.close()

    asyncio.run(run())
    return [each["text"] for each in telegram.sent[before:]]


def test_each_notice_is_sent_once_in_the_morning_to_whoever_asked(paired, telegram, pairing, casa):
    assert looks(telegram, pairing, 9) == []
    casa.call("updateMember", {"member": "Ana", "dailyNotices": True})
    telegram.before["sendMessage"].append(Refusal(500))
    assert looks(telegram, pairing, 7, 8, 20) == []
    (text,) = looks(telegram, pairing, 9, 10)
    assert "Aluguel vence hoje" in text
    casa.call("setReminder", {"text": "Renovar o seguro", "date": str(TODAY)})
    assert looks(telegram, pairing, 11) == ["Bom dia! Uma coisa pede atenção:\n• Lembrete: Renovar o seguro"]


def test_in_a_group_not_even_its_author_is_shown_a_private_expense(bot, telegram, casa):
    casa.call("recordExpense", {"amount": 9000, "description": "Zafira", "private": True}, member="Ana")
    question = "quais foram os maiores gastos desse mês?"
    in_group = bot.asked(ANA, question, to=telegram.group(ANA, GABRIEL))["text"]
    assert ("Gasto particular" in in_group, "Zafira" in in_group) == (True, False)
    assert "Zafira" in bot.asked(ANA, question)["text"]
