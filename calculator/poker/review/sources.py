"""The texts to review: read from files, and kept within limits."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import islice
from typing import NamedTuple

from calculator.portuguese.numbers import integer
from calculator.portuguese.words import quoted
from calculator.questions.problems import Code, RefusedError
from calculator.serving.decoding import plain_text
from calculator.serving.uploads import file_refusal
from games.poker import UnknownHistoryError
from games.poker.histories import HandText, split_hands

MAX_HANDS = 5000
WHAT_IS_READ = (
    "O Naipe lê históricos de Hold’em e Omaha do PokerStars, em inglês ou português, e de "
    "GGPoker, CoinPoker, PPPoker, PokerBros e PokerMaster, em inglês."
)


class HistoryText(NamedTuple):
    """A text to review. Only one of several files has a `name`."""

    text: str
    name: str = ""


def read_source(data: bytes, name: str = "") -> HistoryText:
    """Raises `RefusedError` if the file is empty or is not text."""
    subject = f"O arquivo {quoted(name)}" if name else "O arquivo"
    if not data.strip():
        raise file_refusal(Code.EMPTY_FILE, f"{subject} está vazio.")

    def not_text(what: str) -> RefusedError:
        advice = "Use o histórico em texto (.txt); se ele veio em um .zip, extraia antes."
        return file_refusal(Code.NOT_A_HISTORY, f"{subject} parece ser {what}. {advice}")

    return HistoryText(plain_text(data, not_text).text, name)


def hands_of(source: HistoryText) -> Iterator[HandText]:
    """Raises `RefusedError`, at once, if the text is from no site that is read."""
    try:
        return split_hands(source.text)
    except UnknownHistoryError as error:
        where = f"em {quoted(source.name)}" if source.name else "neste texto"
        message = (
            f"Não há nenhuma mão que dê para ler {where}. {WHAT_IS_READ} Cada mão começa com "
            "“PokerStars Hand #”, “Mão PokerStars #” ou “Poker Hand #”."
        )
        if error.site:
            message = f"As mãos {where} são do site {quoted(error.site)}. {WHAT_IS_READ}"
        raise file_refusal(Code.UNKNOWN_HISTORY, message) from None


def readable_sources(
    files: list[tuple[str, bytes]], pasted: str
) -> tuple[list[HistoryText], list[str]]:
    """The texts that have hands, and the names of the others. Refuses if no text has any."""
    given: list[tuple[str, bytes | str]] = (
        [*files, ("texto colado", pasted)] if pasted else [*files]
    )
    sources, refusals = [], {}
    for name, content in given:
        shown = name if len(given) > 1 else ""
        try:
            source = (
                HistoryText(content, shown)
                if isinstance(content, str)
                else read_source(content, shown)
            )
            hands_of(source)
            sources.append(source)
        except RefusedError as refusal:
            refusals[quoted(name)] = refusal
    if not sources:
        raise next(iter(refusals.values()))
    return sources, list(refusals)


def uploaded_hands(sources: Iterable[HistoryText]) -> list[tuple[str, HandText]]:
    """Each hand with the name of its file. Too many are refused before any is read."""
    named = ((source.name, hand) for source in sources for hand in hands_of(source))
    hands = list(islice(named, MAX_HANDS + 1))
    if len(hands) > MAX_HANDS:
        message = (
            f"O histórico passa do limite de {integer(MAX_HANDS)} mãos. Divida-o em partes ou use "
            "o comando naipe history, que não tem esse limite."
        )
        raise file_refusal(Code.TOO_MANY_HANDS, message)
    return hands


def example_history() -> str:
    """A few made-up hands, in PokerStars' Portuguese."""
    return files("calculator.poker.review").joinpath("example.txt").read_text(encoding="utf-8")
