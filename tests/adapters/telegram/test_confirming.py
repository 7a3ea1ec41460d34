from cofrinho.adapters.telegram import pt_br
from tests.adapters.telegram.bot import ANA, GABRIEL, STRANGER


def test_an_expense_waits_for_its_button_and_is_the_speakers(bot, casa, added):
    proposal = bot.asked(ANA, "gastei 45 no uber")
    assert "R$ 45,00" in proposal["text"]
    assert added() == []

    assert "R$ 45,00" in bot.pressed(ANA, proposal)
    assert not proposal["shows_buttons"]
    assert bot.pressed(ANA, proposal) == pt_br.STALE_BUTTON
    assert added() == [("uber", 45, "Ana")]
    assert (casa.history()[0]["member"], casa.history()[0]["via"]) == ("Ana", "telegram/chat")


def test_cancelling_saves_nothing_and_a_typed_yes_works_too(bot, added):
    cancelled = bot.asked(ANA, "gastei 45 no uber")
    assert "descartei" in bot.pressed(ANA, cancelled, "Cancelar")
    proposal = bot.asked(ANA, "gastei 12 na padaria")
    assert bot.pressed(ANA, cancelled) == pt_br.STALE_BUTTON
    assert not bot.asked(ANA, "sim")["buttons"]
    assert not proposal["shows_buttons"]
    assert added() == [("padaria", 12, "Ana")]


def test_an_old_button_does_not_approve_what_came_after_it(bot, added):
    first = bot.asked(ANA, "gastei 45 no uber")
    both = bot.asked(ANA, "gastei 12 na padaria")
    assert (first["shows_buttons"], both["shows_buttons"]) == (False, True)
    assert bot.pressed(ANA, first) == pt_br.STALE_BUTTON
    assert added() == []
    bot.pressed(ANA, both)
    assert added() == [("padaria", 12, "Ana"), ("uber", 45, "Ana")]


def test_somebody_elses_button_approves_neither_persons_entry(bot, telegram, added):
    group = telegram.group(ANA, GABRIEL)
    hers = bot.asked(ANA, "gastei 45 no uber", to=group)
    his = bot.asked(GABRIEL, "gastei 12 na padaria", to=group)
    assert bot.pressed(GABRIEL, hers) == bot.pressed(STRANGER, hers) == pt_br.STALE_BUTTON
    assert bot.pressed(GABRIEL, hers, "Cancelar") == pt_br.STALE_BUTTON
    assert added() == []
    bot.pressed(ANA, hers)
    bot.pressed(GABRIEL, his)
    assert added() == [("padaria", 12, "Gabriel"), ("uber", 45, "Ana")]


def test_a_button_of_unknown_data_is_answered_and_does_nothing(bot, added):
    proposal = bot.asked(ANA, "gastei 45 no uber")
    for data in ("", "sim", "yes:chat:", "yes:file:0"):
        assert bot.pressed(ANA, proposal | {"buttons": {"Confirmar": data}}) == pt_br.STALE_BUTTON
    assert added() == []


def test_what_is_not_a_question_is_told_what_the_bot_can_do(bot):
    assert bot.asked(ANA, "/start")["text"] == bot.asked(ANA, sticker={})["text"] == pt_br.HELP
    assert bot.asked(ANA, photo=[{}], caption="gastei 45")["text"] == pt_br.ONLY_TEXT_AND_FILES
    assert "4000 caracteres" in bot.asked(ANA, "a" * 4096)["text"]
