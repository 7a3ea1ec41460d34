from cofrinho.adapters.telegram import pt_br
from tests.adapters.telegram.bot import ANA, GABRIEL, STRANGER
from tests.adapters.telegram.fake import BOT, Refusal

QUESTION, FIGURE = "qual o orçamento desse mês?", "R$ 5.770,00"


def test_under_privacy_mode_a_command_or_a_reply_reaches_the_bot(bot, telegram, added):
    group = telegram.group(ANA, GABRIEL, privacy_mode=True)
    assert bot.told(ANA, QUESTION, to=group) == []
    answer = bot.asked(ANA, f"/cofrinho@Casa_Bot {QUESTION}", to=group)
    assert FIGURE in answer["text"]
    assert (answer["chat"]["id"], answer["quotes"]) == (group.id, answer["message_id"] - 1)
    proposal = bot.asked(GABRIEL, "gastei 45 no uber", to=group, reply_to_message=answer)
    bot.asked(GABRIEL, "/cofrinho@casa_bot sim", to=group)
    assert not proposal["shows_buttons"]
    assert added() == [("uber", 45, "Gabriel")]


def test_what_the_couple_say_to_each_other_is_left_alone(bot, telegram, added):
    group = telegram.group(ANA, GABRIEL)
    bot.asked(ANA, f"@{BOT['username']} gastei 45 no uber", to=group)
    his = {"message_id": 1, "from": {"id": GABRIEL}, "chat": {"id": group.id, "type": "supergroup"}}
    assert bot.told(ANA, "sim", to=group, reply_to_message=his) == []
    assert bot.told(ANA, "@gabriel viu isso?", to=group) == []
    assert bot.told(ANA, "/ajuda@outro_bot", to=group) == []
    assert bot.told(ANA, to=group, sticker={}) == bot.told(ANA, to=group, photo=[{}], caption="olha") == []
    assert added() == []
    bot.asked(ANA, "sim", to=group, reply_to_message=his | {"forum_topic_created": {"name": "Contas"}})
    assert added() == [("uber", 45, "Ana")]


def test_nothing_is_said_or_done_where_a_stranger_could_read(bot, telegram):
    exposed = [
        telegram.group(ANA, GABRIEL, STRANGER),
        telegram.group(ANA, STRANGER),
        telegram.group(ANA, GABRIEL, details={"username": "casal_aberto"}),
        telegram.group(ANA, GABRIEL, details={"linked_chat_id": -99}),
    ]
    for group in exposed:
        assert bot.asked(ANA, QUESTION, to=group)["text"] == pt_br.NOT_HERE
    assert bot.given(ANA, "extrato.csv", b"data,valor", to=exposed[0])["text"] == pt_br.NOT_HERE
    assert bot.told(STRANGER, QUESTION, to=exposed[0]) == []


def test_an_account_that_telegram_will_not_vouch_for_counts_as_a_stranger(bot, telegram):
    group = telegram.group(ANA, GABRIEL)
    telegram.before["getChatMember"].append(Refusal(400))
    assert bot.asked(ANA, QUESTION, to=group)["text"] == pt_br.NOT_HERE
    assert FIGURE in bot.asked(ANA, QUESTION, to=group)["text"]


def test_a_button_waits_while_a_stranger_is_in_the_group(bot, telegram, added):
    group = telegram.group(ANA, GABRIEL)
    proposal = bot.asked(ANA, "gastei 45 no uber", to=group)
    group.people.add(STRANGER)
    assert bot.pressed(ANA, proposal) == pt_br.NOT_HERE
    assert added() == []
    group.people.remove(STRANGER)
    bot.pressed(ANA, proposal)
    assert added() == [("uber", 45, "Ana")]


def test_an_answer_goes_in_private_if_a_stranger_joins_while_it_is_worked_out(bot, telegram):
    group = telegram.group(ANA, GABRIEL)
    telegram.before["sendChatAction"].append(lambda: group.people.add(STRANGER))
    answer = bot.asked(ANA, QUESTION, to=group)
    assert answer["chat"]["id"] == ANA
    assert FIGURE in answer["text"]


def test_a_group_that_becomes_a_supergroup_keeps_its_reply_and_what_waits(bot, telegram, added):
    old, new = telegram.group(ANA, GABRIEL), telegram.group(ANA, GABRIEL)
    telegram.before["sendMessage"].append(Refusal(400, migrate_to_chat_id=new.id))
    assert bot.asked(ANA, "gastei 45 no uber", to=old)["chat"]["id"] == new.id
    assert bot.told(ANA, to=old, migrate_to_chat_id=new.id) == []
    bot.asked(ANA, "sim", to=new)
    assert added() == [("uber", 45, "Ana")]
