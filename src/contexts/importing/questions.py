"""What the files cannot tell, asked once for all the lines that it is about. The answers are remembered."""

import re
from collections.abc import Iterator
from typing import Literal, TypeAlias, get_args

from attrs import define, evolve, frozen

from ...shared import words
from .entry import Entry

Topic: TypeAlias = Literal["person", "pair", "bill", "income"]
"""Is this name that member? Are these two lines one transfer? Does this pay a card's bill? Is this income?"""


@frozen
class Answer:
    question: str
    yes: bool


@frozen
class ColumnChoice:
    """Which column is which, under a header that was not understood."""

    header: str
    columns: dict[str, str]


@frozen
class Lessons:
    """What the couple has told about their files."""

    answers: tuple[Answer, ...] = ()
    mappings: tuple[ColumnChoice, ...] = ()

    def answered(self, question: str, yes: bool) -> "Lessons":
        answers = {each.question: each for each in self.answers} | {question: Answer(question, yes)}
        return evolve(self, answers=tuple(answers.values()))

    def mapped(self, header: str, columns: dict[str, str]) -> "Lessons":
        mappings = {each.header: each for each in self.mappings} | {header: ColumnChoice(header, columns)}
        return evolve(self, mappings=tuple(mappings.values()))


@define
class Question:
    id: str
    topic: Topic
    name: str
    member_id: str | None
    assumed: bool
    """What holds until it is answered."""
    entries: list[Entry]


class Questions:
    def __init__(self, lessons: Lessons) -> None:
        self._answers = {each.question: each.yes for each in lessons.answers}
        self._open: dict[str, Question] = {}

    def __iter__(self) -> Iterator[Question]:
        return iter(self._open.values())

    def answer(self, topic: Topic, name: str, member_id: str | None = None) -> bool | None:
        return self._answers.get(question_id(topic, name, member_id)) if self._answers else None

    def ask(
        self, topic: Topic, name: str, entry: Entry, member_id: str | None = None, *, assumed: bool = False
    ) -> bool:
        """The answer, or else what is assumed while the question stays open."""
        id = question_id(topic, name, member_id)
        if id in self._answers:
            return self._answers[id]
        self._open.setdefault(id, Question(id, topic, name, member_id, assumed, [])).entries.append(entry)
        return assumed


def is_question_id(text: object) -> bool:
    return isinstance(text, str) and bool(
        re.fullmatch(rf"(?:{'|'.join(get_args(Topic))})(?::[\w-]{{1,100}}){{1,2}}", text)
    )


def question_id(topic: Topic, name: str, member_id: str | None = None) -> str:
    return ":".join(filter(None, (topic, member_id, "-".join(words(name))[:100])))
