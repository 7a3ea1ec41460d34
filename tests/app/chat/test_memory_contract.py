"""One suite for every `MemoryStore`."""

import pytest

from cofrinho import Cofrinho, CofrinhoError, InMemoryStore, Memory
from cofrinho.contexts.agent.memory import Extraction, Note
from tests.postgres import fresh_database
from tests.support import MEMBERS


@pytest.fixture(params=["in memory", "sqlite", "postgres"])
def memory_of(request, empty_db, clock):
    if request.param == "in memory":
        store = InMemoryStore()
        yield lambda member: Memory(store, member, clock)
        return
    database = empty_db if request.param == "sqlite" else fresh_database(request.getfixturevalue("postgres_server"))
    with Cofrinho.create(database, name="Outra", members=MEMBERS, clock=clock) as casa:
        yield casa.memory


@pytest.fixture
def memory(memory_of):
    return memory_of("Ana")


def texts(notes):
    return [note.text for note in notes]


def test_notes_come_back_newest_first_with_their_kind_and_never_twice(memory):
    memory.save("prefiro pix", "preference")
    memory.save("vamos vender o carro", "decision")
    memory.save("Prefiro PIX", "preference")
    assert [(note.text, note.kind) for note in memory.recent()] == [
        ("Prefiro PIX", "preference"),
        ("vamos vender o carro", "decision"),
    ]


def test_search_is_ranked_and_ignores_accents(memory):
    for text in ("viagem de férias em julho", "viagem a trabalho", "alergia a camarão"):
        memory.save(text)
    assert texts(memory.search("FERIAS viagens")) == ["viagem de férias em julho", "viagem a trabalho"]
    assert texts(memory.search("camarao")) == ["alergia a camarão"]
    assert memory.search("%") == []


def test_nothing_crosses_from_one_member_to_another(memory_of):
    ana, gabriel = memory_of("Ana"), memory_of("Gabriel")
    note = ana.save("presente surpresa")
    ana.set_fact("time", "Bahia")
    ana.add_summary("falou do presente")
    ana.mention("Pipoca")
    assert (gabriel.recall(), gabriel.summaries()) == ([], [])
    with pytest.raises(CofrinhoError) as refused:
        gabriel.forget(note.id)
    assert (refused.value.code, len(ana.recall())) == ("not_found", 3)


def test_forgetting_takes_along_what_was_derived_from_the_note(memory):
    note = memory.save("estou grávida de gêmeos")
    memory.save("prefiro pix")
    memory.absorb(
        Extraction(facts={"gravidez": "está grávida de gêmeos", "time": "Bahia"}, summary="grávida de gêmeos")
    )
    memory.forget(note.id)
    assert (texts(memory.recent()), memory.facts(), memory.summaries()) == (["prefiro pix"], {"time": "Bahia"}, [])


def test_facts_are_set_and_got_by_key(memory):
    memory.set_fact("Profissão", "médica")
    memory.set_fact("profissao", "dentista")
    assert (memory.fact("PROFISSÃO"), memory.fact("time"), len(memory.facts())) == ("dentista", None, 1)


def test_summaries_belong_to_a_chat(memory):
    for text, chat in [("um", "a"), ("dois", "a"), ("três", "b")]:
        memory.add_summary(text, chat)
    assert texts(memory.summaries("a")) == ["um", "dois"]
    assert (memory.latest_summary("a").text, memory.latest_summary("c")) == ("dois", None)


def test_an_entity_is_merged_on_repeat_mention(memory, clock):
    first = clock()
    memory.mention("Amsterdã", "place", "a viagem", {"mês": "setembro"})
    clock.advance(days=2)
    memory.mention("amsterda", attributes={"hotel": "Zoku"})
    (entity,) = memory.entities()
    assert (entity.name, entity.type, entity.description, entity.mentions) == ("Amsterdã", "place", "a viagem", 2)
    assert entity.attributes == {"mês": "setembro", "hotel": "Zoku"}
    assert (entity.first_seen, entity.last_seen) == (first, clock())


def test_extraction_never_overwrites_what_was_set_by_hand(memory):
    memory.set_fact("time", "Bahia")
    memory.mention("Pipoca", "pet", "a gata", {"cor": "preta"})
    mention = {
        "name": "Pipoca",
        "type": "food",
        "description": "de milho",
        "attributes": {"cor": "branca", "idade": "3"},
    }
    memory.absorb(Extraction(facts={"Time": "Vitória"}, entities=[mention]))
    (entity,) = memory.entities()
    assert (memory.facts(), entity.type, entity.description, entity.mentions) == ({"time": "Bahia"}, "pet", "a gata", 2)
    assert entity.attributes == {"cor": "preta", "idade": "3"}


def test_entities_go_to_json_and_back(memory_of):
    ana, gabriel = memory_of("Ana"), memory_of("Gabriel")
    ana.mention("Pipoca", "pet", attributes={"cor": "preta"})
    gabriel.load_entities(ana.dump_entities())
    assert gabriel.entities() == ana.entities()
    with pytest.raises(CofrinhoError, match="JSON"):
        gabriel.load_entities('[{"name": "sem datas"}]')


def test_each_limit_is_a_clear_refusal(memory, monkeypatch):
    monkeypatch.setattr(Note, "limit", 1)
    memory.save("a única")
    for text, kind, cause in [("outra", "fact", "até 1"), ("x" * 1001, "fact", "1000"), ("a única", "boato", "boato")]:
        with pytest.raises(CofrinhoError, match=cause):
            memory.save(text, kind)
