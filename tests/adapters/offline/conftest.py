import pytest


@pytest.fixture
def talk(casa):
    """Sends messages to the sample household in one chat, and gives the last answer."""

    def send(*texts, member="Gabriel"):
        return [casa.ask_sync(text, member=member, chat_id="chat") for text in texts][-1]

    return send
