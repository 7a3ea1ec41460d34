"""From a model's words to the reply: checked, given one more try, and joined to what only we may say."""

from .answer import Answer, Grounding
from .claims import claim_of_saving, leaves_it_open, without_claims
from .figures import figures_in
from .grounding import Sources
from .messages import ChatMessage
from .model import ModelResponse
from .prompt import second_try
from .pt_br import replies
from .turn import Turn

_QUOTED = 80
_SHORT = 160


class Editor:
    def __init__(self, turn: Turn, *, checks: bool, for_an_agent: bool) -> None:
        self._turn = turn
        self._checks = checks
        self._for_an_agent = for_an_agent

    def may_show(self, text: str) -> bool:
        """Whether the start of a reply may be shown before its end is known. Not where a save is at stake."""
        turn = self._turn
        return not self._checks or not (turn.wrote or turn.owes_a_write or self._doubts(text))

    def finish(self, response: ModelResponse) -> Answer | None:
        """The answer, or None when the model is to have its one more try."""
        turn, text = self._turn, response.content.strip()
        if not text:
            return turn.end_with_results(replies.NO_WORDS)
        if response.templated or not self._checks:
            return turn.end(self._sourced(text), provider_data=response.provider_data, withdrawn=response.withdraws)
        receipts = turn.receipts()
        doubts = self._doubts(shown := without_claims(text) if receipts else text)
        earlier = turn.grounding.unconfirmed
        if not doubts and self._reads_as_done(text):
            turn.grounding = Grounding("replaced", (*earlier, text))
            return turn.end_with_results("")
        if not doubts:
            turn.grounding = Grounding("corrected" if earlier else "passed", earlier)
            reply = replies.paragraphs(receipts, self._sourced(shown), turn.nothing_saved())
            return turn.end(reply, provider_data=response.provider_data)
        turn.grounding = Grounding("replaced", tuple(dict.fromkeys((*earlier, *doubts))))
        if earlier:
            return turn.end_with_results("" if turn.results_in_our_words() else replies.UNCONFIRMED)
        rejected = ChatMessage.assistant(text, provider_data=response.provider_data)
        turn.aside(rejected, ChatMessage.user(second_try(doubts)))
        return None

    def _doubts(self, text: str) -> list[str]:
        """What a web search found is in no result that we can see, so the figures of a model that searched stand."""
        turn = self._turn
        sources = Sources(turn.conversation, turn.toolbox.declaration, turn.situation, self._for_an_agent)
        doubts = [] if turn.searched else sources.unconfirmed(text)
        if not turn.may_speak_of_saving and (claim := claim_of_saving(text, asked_for=turn.owes_a_write)):
            doubts.append(claim[:_QUOTED])
        return doubts

    def _reads_as_done(self, text: str) -> bool:
        """Whatever its words, a short reply to "gastei 45" that neither asks, declines nor reports is an "ok"."""
        if len(text) > _SHORT or not self._turn.owes_a_write or leaves_it_open(text):
            return False
        return not (self._turn.rounds > 0 and any(figures_in(text)))

    def _sourced(self, text: str) -> str:
        return text if self._for_an_agent else replies.paragraphs(text, replies.sources(self._turn.sources))
