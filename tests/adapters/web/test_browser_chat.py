import asyncio
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from cofrinho.shared import OutsideError
from cofrinho.testing import MockLanguageModel, call_tool, say
from cofrinho.web import create_app
from tests.adapters.web.browsing import assert_usable, lose_an_answer, press, serving
from tests.adapters.web.visiting import spend, token_for
from tests.support import TODAY


class Slow(MockLanguageModel):
    """Words a tool's result only once it is let go."""

    def __init__(self, script):
        super().__init__(script)
        self.let_go = threading.Event()

    async def complete(self, request):
        if request.messages[-1].tool_name:
            await asyncio.to_thread(self.let_go.wait, 60)
        return await super().complete(request)


@contextmanager
def chatting(phone, db, model, *members):
    with serving(create_app(db, today=TODAY, model=model)) as address:
        pages = [phone(f"{address}/entrar#{token_for(db, member)}") for member in members]
        for page in pages:
            page.goto(f"{address}/conversa")
        yield pages


def composer(page):
    return page.get_by_label("Mensagem", exact=True)


def write(page, text):
    composer(page).fill(text)
    page.keyboard.press("Enter")


def test_a_slow_turn_outlives_a_reload_shows_in_another_tab_and_holds_up_no_partner(phone, sample_db):
    model = Slow([call_tool("budgetStatus"), say("Oi, Gabriel."), say("Está **tudo** aqui.")])
    with chatting(phone, sample_db, model, "Ana", "Gabriel") as (ana, gabriel):
        write(ana, "como estamos?")
        expect(ana.locator(".coming small")).not_to_be_empty()
        composer(ana).fill("e também")
        write(gabriel, "oi")
        expect(gabriel.locator("#thread .words")).to_have_text("Oi, Gabriel.")

        ana.reload()
        (other_tab := ana.context.new_page()).goto(ana.url)
        for page in (ana, other_tab):
            expect(page.locator("#outbox .said")).to_have_text("como estamos?")
            expect(composer(page)).to_have_value("e também")
        model.let_go.set()
        for page in (ana, other_tab):
            expect(page.locator("#thread .words strong")).to_have_text("tudo")
            expect(page.locator(".said")).to_have_text(["como estamos?"])
        assert len(model.requests) == 3

        ana.get_by_text("Ver os números").click()
        ana.set_viewport_size({"width": 320, "height": 640})
        assert_usable(ana)
        assert ana.locator(".source .amount").evaluate_all(
            "all => all.length && all.every((each) => each.getBoundingClientRect().right < 320)"
        )


def test_a_failure_keeps_the_message_and_a_lost_confirmation_saves_once(phone, sample_db, casa):
    model = MockLanguageModel([OutsideError("OPENAI_API_KEY"), spend(45, "Patinete"), say("Ninguém.")])
    with chatting(phone, sample_db, model, "Ana") as (page,):
        write(page, "<b>gastei 45</b>")
        expect(page.locator(".failed")).to_contain_text("O modelo ou o banco de dados falhou")
        page.reload()
        assert_usable(page)
        press(page, "Tentar de novo")
        expect(page.locator(".waiting")).to_contain_text("R$ 45,00")

        lose_an_answer(page, "conversa")
        press(page, "Confirmar")
        expect(page.locator("#thread .words").last).to_contain_text("Pronto!")
        expect(page.locator(".said")).to_have_text(["<b>gastei 45</b>", "sim"])
        assert casa.call("spending", {"search": "Patinete"})["count"] == 1

        composer(page).fill("meu rascunho")
        press(page, "Quem deve pra quem?")
        expect(page.locator("#thread .words").last).to_have_text("Ninguém.")
        expect(composer(page)).to_have_value("meu rascunho")
        press(page, "Limpar a conversa")
        expect(page.locator(".said")).to_have_count(0)


def test_a_typed_yes_confirms_only_what_the_page_showed(phone, sample_db, casa):
    with chatting(phone, sample_db, MockLanguageModel(), "Ana") as (page,):
        casa.ask_sync("gastei 80 na farmácia", member="Ana", chat_id="web")
        write(page, "sim")
        expect(page.get_by_role("status")).to_contain_text("nada foi feito")
        expect(page.locator(".waiting")).to_contain_text("R$ 80,00")
        assert len(casa.pending("web", member="Ana")) == 1
        write(page, "sim")
        expect(page.locator("#thread .words").last).to_contain_text("Pronto!")
