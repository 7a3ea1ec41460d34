"""A member's direct requests, with no model between. One that has a key acts once, however often it is sent."""

import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, timedelta

from attrs import field, frozen

from ..contexts.agent import Json, Situation, ToolCall
from ..contexts.agent.errors import ToolFailed
from ..shared import CofrinhoError, OutsideError
from .access import digest_of
from .blocking import off_the_loop, wait_for
from .chat.assistant import Assistant
from .chat.events import request, watch_tool
from .errors import AlreadyReceived, BadRequestKey, KeyReused, NothingToChange
from .features.operation import Write
from .ports.store import Where
from .ports.tables import Row
from .repositories.requests import REQUESTS
from .tenant import Tenant
from .unit_of_work import UnitOfWork

KEPT_FOR = timedelta(days=7)
_LONGEST_KEY = 255


def _checked(key: str) -> str:
    if not (0 < len(key) <= _LONGEST_KEY and key.isprintable()):
        raise BadRequestKey(limit=_LONGEST_KEY)
    return key


def _fingerprint(asked: object) -> str:
    return digest_of(json.dumps(asked, sort_keys=True, default=str))


@frozen
class Keyed:
    """The sender's key for a request, and what was asked, which tells a retry from another request."""

    key: str = field(converter=_checked)
    fingerprint: str = field(converter=_fingerprint)

    @property
    def id(self) -> str:
        """The same for each delivery of this request, and for no other."""
        return digest_of(f"{self.key} {self.fingerprint}")


@frozen
class Outcome:
    results: list[Json]
    repeated: bool = False
    """They are those of an earlier delivery, and nothing was done now."""


@frozen
class Requests:
    _tenant: Tenant
    _assistant: Assistant
    _member: str

    def is_ours(self, tool: str) -> bool:
        """Whether it is a write that runs in a transaction of ours."""
        return tool in self._writes

    def write(
        self, calls: Sequence[ToolCall], keyed: Keyed, check: Callable[[UnitOfWork], None] | None = None
    ) -> Outcome:
        """All or nothing, in one transaction with the key and with `check`, which may refuse. One undo takes all."""
        with request(self._tenant.household_id), watch_tool(calls[-1].name):
            wait_for(self._admit(calls))
            with self._tenant.writing(self._member) as uow:
                if earlier := _earlier(uow, keyed):
                    return Outcome(_answer_in(earlier), repeated=True)
                if check:
                    check(uow)
                results = self._carry_out(uow, calls)
                _keep(uow, keyed, results)
                return Outcome(results)

    async def elsewhere(self, work: Callable[[], Awaitable[Json]], keyed: Keyed, *, safe_to_repeat: bool) -> Json:
        """For work that no transaction of ours holds, such as a host's tool. The key is taken before it starts."""
        earlier = await off_the_loop(self._claim, keyed)
        if earlier and (earlier["answer"] or not safe_to_repeat):
            return _answer_in(earlier)[0]
        try:
            result = await work()
        except CofrinhoError as error:
            if not (safe_to_repeat or isinstance(error, ToolFailed | OutsideError)):  # a refusal did nothing
                await off_the_loop(self._settle, keyed, None)
            raise
        await off_the_loop(self._settle, keyed, result)
        return result

    @property
    def _writes(self) -> dict[str, Write]:
        return {each.declaration.name: each for each in self._assistant.operations if isinstance(each, Write)}

    async def _admit(self, calls: Sequence[ToolCall]) -> None:
        """Before the transaction, since a host's rule may take its time."""
        with self._tenant.reading(self._member) as uow:
            caller = Situation(today=uow.today, member=uow.speaker_name, household=self._tenant.household_id)
        gate = self._assistant.gate(self._tenant)
        for call in calls:
            await gate.run(call.name, call.args, caller)

    def _carry_out(self, uow: UnitOfWork, calls: Sequence[ToolCall]) -> list[Json]:
        uow.batch = uow.new_id if len(calls) > 1 else None
        writes, results = self._writes, []
        for call in calls:
            with suppress(NothingToChange):  # of many rows, some may already be as asked
                written = writes[call.name].carry_out(uow, writes[call.name].declaration.parse(call.args))
                results.append(written.model_dump(mode="json"))
        if not results:
            raise NothingToChange
        return results

    def _claim(self, keyed: Keyed) -> Row | None:
        with self._tenant.writing(self._member) as uow:
            if (earlier := _earlier(uow, keyed)) is None:
                _keep(uow, keyed, None)
            return earlier

    def _settle(self, keyed: Keyed, result: Json | None) -> None:
        """None frees the key. The work is over, so a failure here must not pass for the work's."""
        with suppress(CofrinhoError), self._tenant.writing(self._member) as uow:
            uow.rows.remove(REQUESTS, member_id=uow.speaker_id, key=keyed.key)
            if result is not None:
                _keep(uow, keyed, [result])


def results_of(uow: UnitOfWork, key: str) -> list[Json]:
    """What the speaker's request with that key gave, while it is kept."""
    return _results(uow.rows.first(REQUESTS, member_id=uow.speaker_id, key=key) if key.isprintable() else None)


def _earlier(uow: UnitOfWork, keyed: Keyed) -> Row | None:
    too_old = Where("at", "<=", (uow.now - KEPT_FOR).astimezone(UTC).isoformat())
    uow.rows.replace(REQUESTS, uow.rows.select(REQUESTS, too_old, order=()), [])
    row = uow.rows.first(REQUESTS, member_id=uow.speaker_id, key=keyed.key)
    if row and row["fingerprint"] != keyed.fingerprint:
        raise KeyReused
    return row


def _answer_in(row: Row) -> list[Json]:
    if results := _results(row):
        return results
    raise AlreadyReceived


def _results(row: Row | None) -> list[Json]:
    results: list[Json] = json.loads(row["answer"]) if row and row["answer"] else []
    return results


def _keep(uow: UnitOfWork, keyed: Keyed, results: list[Json] | None) -> None:
    row = {"member_id": uow.speaker_id, "key": keyed.key, "fingerprint": keyed.fingerprint}
    at = uow.now.astimezone(UTC).isoformat()
    uow.rows.add(REQUESTS, row | {"at": at, "answer": results and json.dumps(results)})
