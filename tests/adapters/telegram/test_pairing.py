from contextlib import closing
from datetime import timedelta
from pathlib import Path

from attrs import evolve

from cofrinho import Cofrinho, bootstrap
from cofrinho.adapters.telegram import pt_br
from cofrinho.app.pairing import MAX_MISSES, Pairing, code_in
from tests.adapters.telegram.bot import ANA, GABRIEL, STRANGER
from tests.support import MEMBERS

WRONG = "AAAA-BBBB-CCCC"


def later(pairing, **time):
    return evolve(pairing, tenant=evolve(pairing.tenant, clock=lambda: pairing.tenant.clock() + timedelta(**time)))


def test_a_member_pairs_with_the_printed_code_and_can_be_unpaired(idle, cli, sample_db):
    code = code_in(cli("telegram", "pair", "ana", db=sample_db).stdout)
    bot = idle.start()
    assert "Oi, Ana!" in bot.asked(ANA, f"/start {code.lower()}")["text"]
    assert "R$ 5.770,00" in bot.asked(ANA, "qual o orçamento desse mês?")["text"]
    assert bot.asked(ANA, code)["text"] == pt_br.ALREADY_PAIRED
    assert bot.asked(STRANGER, code)["text"] == pt_br.TO_A_STRANGER
    assert code.encode() not in Path(sample_db).read_bytes()

    assert "não tem mais acesso" in cli("telegram", "unpair", "Ana", db=sample_db).stdout
    assert bot.asked(ANA, "qual o orçamento desse mês?")["text"] == pt_br.TO_A_STRANGER
    assert bot.stop() == 0
    assert 'cofrinho telegram pair "Gabriel"' in bot.out


def test_a_stranger_gets_one_sentence_whatever_they_send_and_leaves_no_trace(paired, telegram, sample_db):
    before = Path(sample_db).read_bytes()
    bot = paired.start(COFRINHO_DAILY_BACKUPS="false")  # the daily backup notes itself in the database
    replies = [bot.asked(STRANGER, text) for text in ("/start", "/ajuda", "quanto sobrou?", "sim", WRONG)]
    replies.append(bot.given(STRANGER, "extrato.csv", b"data,valor"))
    assert {reply["text"] for reply in replies} == {pt_br.TO_A_STRANGER}
    assert "getFile" not in telegram.calls
    assert Path(sample_db).read_bytes() == before


def test_a_member_who_disconnects_can_no_longer_confirm(bot, added):
    proposal = bot.asked(GABRIEL, "gastei 45 no uber")
    assert bot.asked(GABRIEL, "/desconectar")["text"] == pt_br.UNPAIRED
    assert bot.pressed(GABRIEL, proposal) == pt_br.STALE_BUTTON
    assert added() == []


def test_a_code_shown_in_a_group_pairs_nobody_and_is_spent(idle, telegram, pairing):
    code, bot = pairing.issue("Ana"), idle.start()
    assert bot.asked(ANA, code, to=telegram.group(ANA, STRANGER))["text"] == pt_br.CODE_IN_A_GROUP
    assert bot.asked(STRANGER, code)["text"] == pt_br.TO_A_STRANGER
    assert pairing.members() == {}


def test_a_code_lasts_fifteen_minutes(pairing):
    code = pairing.issue("Ana")
    assert later(pairing, minutes=15).redeem("1", code) is None
    assert later(pairing, minutes=10).redeem("1", code) == "Ana"


def test_a_new_code_or_unpairing_voids_the_last(pairing):
    first, second = pairing.issue("Ana"), pairing.issue("Ana")
    assert pairing.redeem("1", first) is None
    assert pairing.revoke("Ana")
    assert pairing.redeem("1", second) is None
    assert not pairing.revoke("Ana")


def test_undoing_a_members_arrival_voids_their_pairing_and_their_code(pairing, casa):
    casa.call("addMember", {"name": "Bia"})
    pairing.redeem("1", pairing.issue("Bia"))
    code = pairing.issue("Bia")
    casa.call("undo")
    assert pairing.redeem("2", code) is None
    assert pairing.members() == {}


def test_guesses_run_out_for_the_guesser_alone_and_a_new_phone_replaces_the_old(database):
    Cofrinho.create(database, members=MEMBERS).close()
    home = bootstrap.open_tenant(database)
    with closing(home.store):
        pairing = Pairing(home, "telegram")
        code = pairing.issue("Ana")
        for _ in range(MAX_MISSES - 1):
            assert pairing.redeem("clumsy", WRONG) is pairing.redeem("guesser", WRONG) is None
        assert pairing.redeem("guesser", WRONG) is pairing.redeem("guesser", code) is None
        assert pairing.redeem("clumsy", code) == "Ana"
        assert pairing.redeem("guesser", pairing.issue("Ana")) == "Ana"
        assert pairing.members() == {"guesser": "Ana"}


def test_a_code_reaches_only_its_own_household(pairing, sample_db):
    Cofrinho.create(sample_db, name="Vizinhos", members=MEMBERS).close()
    home = bootstrap.open_tenant(sample_db, household="Vizinhos")
    with closing(home.store):
        neighbours, code = Pairing(home, "telegram"), pairing.issue("Ana")
        assert neighbours.redeem("1", code) is None
        assert pairing.redeem("1", code) == "Ana"
        assert neighbours.members() == {}
