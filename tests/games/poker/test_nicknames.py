from itertools import groupby

import pytest

from games.poker import NICKNAMES, example_hand, nicknames_of, rank_hand
from games.poker.classes import hand_class
from tests.support import cards


def test_the_glossary_lists_categories_then_slices_then_families():
    kinds = groupby(nickname.kind for nickname in NICKNAMES.values())
    assert [(kind, len(list(group))) for kind, group in kinds] == [
        ("category", 10),
        ("slice", 4),
        ("up", 12),
        ("full", 13),
        ("full_of", 156),
    ]


@pytest.mark.parametrize(
    ("hand", "slugs"),
    [
        ("KS KH KD 4C 4D", "barco reis-cheios reis-cheios-de-quatros"),
        ("QS QH QD 2C 2D", "barco damas-cheias damas-cheias-de-dois"),
        ("3S 3H 3D QC QD", "barco tres-cheios tres-cheios-de-damas"),
        ("AS 2D 3C 4H 5S", "sequencia wheel"),
        ("AS 2D 3C 4H 5S 6S", "sequencia"),
        ("10S JD QC KH AS", "sequencia broadway"),
        ("10S JS QS KS AS", "royal-flush"),
        ("AS 2S 3S 4S 5S", "straight-flush steel-wheel"),
        ("AS AC 8S 8C 2D", "dois-pares mao-do-homem-morto ases-por-cima"),
        ("AS AH 8S 8C 2D", "dois-pares ases-por-cima"),
        ("AS AC 8S 8C KD KH", "dois-pares ases-por-cima"),
        ("AS AC 8S 8C 8D", "barco oitos-cheios oitos-cheios-de-ases"),
        ("3S 3C 2S 2C AD", "dois-pares tres-por-cima"),
        ("7S 5C 4S 3C 2D", "carta-alta"),
    ],
)
def test_a_hand_gets_every_nickname_of_its_best_five(hand, slugs):
    assert [nickname.slug for nickname in nicknames_of(rank_hand(cards(hand)))] == slugs.split()


def test_a_nickname_covers_the_classes_of_its_category_that_start_with_its_ranks():
    classes = [hand_class(rank) for rank in range(1, 7463)]
    for nickname in NICKNAMES.values():
        assert list(nickname.classes) == [
            each.rank
            for each in classes
            if each.category is nickname.category
            and each.ranks[: len(nickname.ranks)] == nickname.ranks
        ]


def test_every_example_is_five_cards_in_order_that_have_the_nickname():
    for nickname in NICKNAMES.values():
        example = example_hand(nickname)
        assert example.cards == example.best_five
        assert nickname in nicknames_of(example)
