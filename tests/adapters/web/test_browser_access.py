from playwright.sync_api import expect

from tests.adapters.web.browsing import assert_usable, press
from tests.adapters.web.visiting import running


def test_a_couple_gets_in_with_no_terminal_after_serve(phone, tmp_path):
    with running("serve", "--port", "0", db=tmp_path / "nova.db") as (_, address, links):
        ana = phone(links["Começar"], timezone_id="Europe/Lisbon")
        expect(ana.get_by_label("Fuso horário")).to_have_value("Europe/Lisbon")
        assert_usable(ana)
        ana.get_by_label("Seu nome").fill("Ana")
        ana.get_by_label("Quem divide").fill("Gabriel")
        press(ana, "Criar a nossa casa")
        ana.wait_for_url(f"{address}/")
        assert ana.evaluate("document.cookie") == ""
        manifest = ana.context.new_cdp_session(ana).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{address}/")

        def invited(button):
            ana.goto(f"{address}/aparelhos")
            press(ana, button)
            expect(ana.get_by_role("img", name="QR code do convite")).to_be_visible()
            return phone(ana.get_by_label("Ou copie o link").input_value())

        gabriel, tablet = invited("Convidar Gabriel"), invited("Incluir outro aparelho meu")
        assert_usable(ana)
        for page, name in ((gabriel, "Gabriel"), (tablet, "Ana")):
            page.goto(f"{address}/conversa")
            expect(page.get_by_role("heading", name=f"Oi, {name}!")).to_be_visible()

        ana.get_by_role("link", name="Pronto").click()
        ana.wait_for_load_state()
        ana.get_by_role("button", name="Encerrar").click()
        expect(ana.locator("#accesses li")).to_have_count(1)
        tablet.get_by_label("Mensagem", exact=True).fill("oi")
        tablet.keyboard.press("Enter")
        expect(tablet.locator("#problem")).to_contain_text("Este acesso foi encerrado")
        assert_usable(tablet)

        gabriel.get_by_label("Mensagem", exact=True).fill("o presente da Ana")
        gabriel.goto(f"{address}/aparelhos")
        press(gabriel, "Sair")
        gabriel.wait_for_url("**/entrar?saiu")
        assert gabriel.evaluate("localStorage.length") == 0
