"""The box that takes a question in someone's own words, and puts it to every topic."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import urlencode

from pydantic import Field

from calculator.portuguese.words import capitalized, listed, quoted
from calculator.questions.meanings import Meaning
from calculator.questions.params import Param
from calculator.questions.problems import Code, Problem, RefusedError
from calculator.questions.question import Input, Question, Values
from calculator.questions.reader import Reader
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from calculator.questions.topics import Command, Page, Route, Topic
from calculator.questions.wording import UnreadError, Wording
from games.notation import FaultCode

ASKED = Param("q", "q", "Pergunta", "A pergunta, em português, como você a diria.", longest=300)
EXAMPLES = (
    "AK vs QQ",
    "16 contra 10",
    "tenho A 7 e o dealer tem 9",
    "flush ganha de sequência?",
    "chance de quadra",
    "o que é broca",
)
_PATH = "perguntar/"
#: Ends a refusal on the surfaces that have no examples to tap.
TRY_THESE = f" Experimente {listed(map(quoted, EXAMPLES[:3]), 'ou')}."


class ChoiceShape(Shape):
    reading: str = Field(description="Como a pergunta foi lida.")
    sentence: str = Field(description="A resposta dessa leitura, com tudo o que ela supõe.")
    page_url: str = Field(description="A página dessa resposta.")
    image_url: str | None = Field(description="A imagem dessa página, se ela tem uma.")


class AskShape(Shape):
    """A resposta a uma pergunta ou, se ela tem mais de uma leitura, a de cada uma."""

    reading: str | None = Field(description="Como a pergunta foi lida; null se há várias leituras.")
    sentence: str | None = Field(description="A resposta; null se há várias leituras.")
    page_url: str = Field(description="A página da resposta, ou a que oferece as leituras.")
    image_url: str | None = Field(description="A imagem dessa página, se ela tem uma.")
    choices: list[ChoiceShape] = Field(description="As leituras, se há mais de uma.")


@dataclass(frozen=True, slots=True)
class Enquiry(Input):
    text: str
    meanings: tuple[Meaning, ...] = field(compare=False)

    @property
    def values(self) -> Values:
        return {ASKED: self.text}


@dataclass(frozen=True)
class Replies:
    """The answer to each meaning of a question."""

    asked: Enquiry
    each: tuple[tuple[Meaning, Summary], ...]

    @property
    def summary(self) -> Summary:
        if len(self.each) == 1:
            return self.each[0][1]
        readings = "; ou ".join(meaning.said for meaning, _ in self.each)
        return Summary("Pergunta", "A pergunta tem mais de uma leitura", f"Pode ser {readings}.")

    def lines(self) -> Iterator[str]:
        if several := len(self.each) > 1:
            yield f"{self.summary.headline}."
        for number, (meaning, summary) in enumerate(self.each, 1):
            said = f"\n{number}. {capitalized(meaning.said)}" if several else ""
            yield f"{said or f'Entendi assim: {meaning.said}'}."
            yield from filter(None, (summary.headline, summary.detail, summary.footnote))
            yield from (row.spoken for row in summary.rows)
            yield f"No site: {meaning.page_path}"

    def shape(self, origin: str = "") -> AskShape:
        choices = [
            ChoiceShape(
                reading=meaning.said,
                sentence=summary.sentence,
                page_url=origin + meaning.page_path,
                image_url=origin + meaning.image_path if meaning.image_path else None,
            )
            for meaning, summary in self.each
        ]
        if len(choices) == 1:
            return AskShape(**dict(choices[0]), choices=[])
        page_url = f"{origin}/{_PATH}{self.asked.query}"
        return AskShape(
            reading=None, sentence=None, page_url=page_url, image_url=None, choices=choices
        )


def meanings_of(text: str, topics: Iterable[Topic]) -> tuple[Meaning, ...]:
    """Every meaning that any topic finds. With none, raises the `UnreadError` that says most."""
    words, found, failures = Wording(text), [], []
    for topic in topics:
        for reads in topic.reads:
            try:
                found += list(reads(copy(words), topic.page))
            except UnreadError as failure:
                failures.append(failure)
    if found:
        return tuple(found)
    unknown = UnreadError(f"Não entendi {quoted(text)}.", text)
    # The topic that left least unread is the one that the question was for.
    raise min(failures, key=lambda each: len(each.piece), default=unknown)


def _read(reader: Reader, topics: Sequence[Topic]) -> Enquiry:
    text = " ".join(reader.line(ASKED, "A pergunta é longa").split())
    if not reader.given(ASKED):
        message = f"Faça uma pergunta, como {quoted(EXAMPLES[0])}."
        reader.refuse(ASKED, FaultCode.EMPTY, message, unfinished=True)
    reader.check()
    try:
        return Enquiry(text, meanings_of(text, topics))
    except UnreadError as unread:
        raise RefusedError([_not_understood(unread)], title="Pergunta não entendida") from None


def _not_understood(unread: UnreadError) -> Problem:
    message = str(unread)
    if unread.near:
        message += f" Você quis dizer {listed(map(quoted, unread.near), 'ou')}?"
    elif unread.piece:
        message += TRY_THESE
    examples = (*unread.near, *EXAMPLES)
    return Problem(Code.NOT_UNDERSTOOD, message, ASKED.name, examples=examples)


def _answer(asked: Enquiry) -> Replies:
    return Replies(asked, tuple((each, each.summarize()) for each in asked.meanings))


@cache
def box_over(topics: Callable[[], Iterable[Topic]]) -> Topic:
    """The topic of a box that asks all of `topics`."""
    asked = cache(lambda: [topic for topic in topics() if topic.reads])
    question = Question((ASKED,), lambda reader: _read(reader, asked()), _answer)
    examples = tuple((text, urlencode({ASKED.page_name: text})) for text in EXAMPLES)
    page = Page(
        _PATH,
        question,
        "site/ask.html",
        "Pergunte ao Naipe",
        "Pergunte com as suas palavras: qual é a melhor jogada no blackjack, quem ganha no poker, "
        "qual é a chance de uma mão ou o que quer dizer uma palavra.",
        examples,
    )
    route = Route(
        "ask",
        "Uma pergunta com as suas palavras",
        question,
        AskShape,
        ("?q=AK+vs+QQ", "?q=tenho+A+7+e+o+dealer+tem+9", "?q=o+que+%C3%A9+broca"),
        required=(ASKED,),
    )
    about = "Responde a uma pergunta feita com as suas palavras, como 16 contra 10."
    command = Command("ask", about, question, ASKED, "PERGUNTA...")
    return Topic("ask", page=page, routes=(route,), commands=(command,))
