"""Blackjack's entries: their figures, and the table that each is for."""

import pytest

from calculator.glossary.entries import ENTRIES
from calculator.glossary.term_figures import term_figure
from calculator.portuguese.numbers import decimal, percent
from calculator.questions.question import with_query
from calculator.ui.links import path_of
from tests.calculator.html import read
from tests.calculator.sweeps import answer_at

BLACKJACK = [slug for slug, entry in ENTRIES.items() if entry.game == "blackjack"]


@pytest.mark.parametrize(
    ("slug", "chance"),
    [
        ("blackjack", 2 * 24 / 312 * 96 / 311),
        ("figura", 4 / 13),
        # Every 5 and over, less the 10, the 7 and the dealer's 8.
        ("hard", (9 * 24 - 3) / 309),
        ("soft", 0),
        ("estourar", (8 * 24 - 3) / 309),
        ("carta-fechada", 24 / 309),
        ("seguro", 3 * 96 / 309 - 1),
        ("desistir", -0.5),
    ],
)
def test_a_figure_is_the_one_worked_by_hand(slug, chance):
    figure = term_figure(ENTRIES[slug])
    shown = percent(chance) if chance >= 0 else f"perde {decimal(-100 * chance, 2)}"
    assert shown in f"{figure.headline} {figure.detail}"


@pytest.mark.parametrize("slug", ["pedir", "parar", "dobrar", "dividir", "desistir"])
def test_a_play_is_the_best_one_in_its_example_and_in_the_calculator_that_it_opens(slug):
    name, pairs = ENTRIES[slug].example.calculator
    assert f"o melhor é {slug}" in term_figure(ENTRIES[slug]).headline
    assert slug in answer_at(with_query(path_of(name), pairs)).summary.headline


def test_low_cards_gone_turn_the_edge():
    house, counted = (
        term_figure(ENTRIES[slug]) for slug in ("vantagem-da-casa", "contagem-de-cartas")
    )
    assert house.headline.startswith("A casa tem")
    assert counted.headline.startswith("Contagem de +7: o jogador tem")


@pytest.mark.parametrize("slug", BLACKJACK)
def test_a_figure_names_its_table_wherever_it_goes(client, slug):
    for path in (f"/glossario/{slug}/", f"/widget/glossario/{slug}/"):
        assert "Mesa de 6 baralhos: o dealer para no 17 soft" in read(client, path).text
    context = client.get(f"/glossario/{slug}/").context
    assert "mesa de 6 baralhos" in context["summary"].title
    assert "blackjack" in context["title"].lower()
    assert "poker" not in context["title"]
