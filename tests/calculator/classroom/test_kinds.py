import pytest

from calculator.classroom.kinds import read_words
from calculator.questions.problems import RefusedError


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("Copas ou figura", "copas ou figura", 22),
        ("H,face", "copas ou figura", 22),
        ("uma carta de ♥️", "copas", 13),
        ("AS, reis ou sete.", "ás, rei ou 7", 12),
        ("rei de paus", "rei de paus", 1),
        ("dama vermelha ou as preto", "dama vermelha ou ás preto", 4),
        ("não é ás nem vermelha", "carta que não é ás nem vermelha", 24),
        ("nem copa nem ouro", "carta que não é copas nem ouros", 26),
        ("copas ou copas", "copas", 13),
        ("qualquer", "qualquer carta", 52),
    ],
)
def test_a_kind_is_read_as_people_say_it_and_so_is_its_own_name(text, name, count):
    kind = read_words(text)
    assert (kind.name, len(kind.cards)) == (name, count)
    assert read_words(name) == kind


@pytest.mark.parametrize(
    ("text", "words", "unfinished"),
    [
        ("copas ou fig", "Complete", True),
        ("não é ", "Diga como", True),
        ("fig ou copas", "Não entendi “fig”", False),
        ("copas e figura", "Não entendi “e”", False),
        ("copas ouros", "Separe com “ou”", False),
        ("não é copas ou figura", "dois sentidos", False),
        (
            ",".join(f"{rank} {suit}" for rank in "23456" for suit in "cdhs"),
            "200 caracteres",
            False,
        ),
        ("copas, " * 40, "200 caracteres", False),
    ],
)
def test_nothing_is_guessed(text, words, unfinished):
    with pytest.raises(RefusedError, match=words) as caught:
        read_words(text)
    assert caught.value.problems[0].unfinished is unfinished
