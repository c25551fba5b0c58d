import re
from itertools import permutations

import pytest

from calculator.glossary.entries import ENTRIES, starting_entry
from calculator.glossary.guides import GRID, GUIDES, RANKING
from calculator.glossary.search import search
from calculator.poker.draws import DrawingHand, answer_draws
from calculator.poker.names import nickname_name, plain_name, spoken_name
from calculator.portuguese.words import folded, rank_name, rank_plural
from games import Rank
from games.poker import NICKNAMES, example_hand, rank_hand, starting_hands
from games.poker.classes import CLASSES
from tests.support import cards


def slugs(text):
    return [each.slug for each in search(text).articles]


def test_every_name_and_alias_finds_its_own_page_first():
    for article in [*ENTRIES.values(), *GUIDES.values(), GRID, RANKING]:
        for name in (article.slug, *article.search_names):
            for text in (name, name.upper(), f"O que é {name}?"):
                # The starting hand comes before a pair among five cards.
                at = 1 if re.fullmatch("par-de-(?!bolso).*", article.slug) else 0
                of_its_game = [each for each in search(text).articles if each.game == article.game]
                assert of_its_game[at] is article, text


@pytest.mark.parametrize(
    ("word", "blackjack", "poker"),
    [
        ("desistir", "desistir", "fold"),
        ("split", "dividir", "chop"),
        ("dealer", "dealer", "botao"),
        ("banca", "dealer", "banca"),
        ("quanto vale o ás", "soft", "as-alto-ou-baixo"),
    ],
)
def test_a_word_of_both_games_finds_both_unless_the_game_is_said(client, word, blackjack, poker):
    assert sorted(slugs(word)) == sorted([blackjack, poker])
    assert slugs(f"o que é {word} no pôquer?") == [poker]
    assert slugs(f"{word} no blackjack") == slugs(f"{word} no 21") == [blackjack]
    sentence = client.get("/api/v1/poker/glossary", {"q": word}).json()["sentence"]
    assert f"No {search(word).articles[1].game}, " in sentence


@pytest.mark.parametrize("text", ["empate no blackjack", "par de ases no 21", "soft no poker"])
def test_the_other_games_entry_is_no_answer(text):
    assert slugs(text) == []


def test_every_name_printed_for_a_hand_finds_an_entry_of_that_hand():
    for each in {(each.category, each.ranks[:2]): each for each in CLASSES}.values():
        suits = "SSSSS" if each.suited else "SHCDS"
        pairs = zip(each.pattern, suits, strict=True)
        hand = rank_hand(cards(" ".join(rank.code + suit for rank, suit in pairs)))
        for name in (plain_name(hand), spoken_name(hand)):
            first, *_, last = [each for each in search(name).articles * 2 if each.follows_cards]
            assert hand.rank in first.definition.classes, name
            assert spoken_name(example_hand(first.definition)) == spoken_name(hand)
            assert last.category is hand.category
    assert all(slugs(nickname_name(each))[0] == slug for slug, each in NICKNAMES.items())


@pytest.mark.parametrize(
    ("hole", "board"), [("AH KH", "QH JH 2C"), ("9H 8H", "7H 6C 2D"), ("9H 7D", "JC 8S 5D")]
)
def test_every_name_printed_for_a_draw_finds_its_entry(hole, board):
    named = answer_draws(DrawingHand(cards(hole), cards(board))).named
    assert named
    assert [slugs(name) for name, _ in named] == [[draw.kind] for _, draw in named]


@pytest.mark.parametrize("rank", Rank)
def test_a_count_of_one_rank_is_read_for_every_rank(rank):
    many, pair = rank_plural(rank), starting_entry(rank, rank).slug
    word = folded(many)
    assert slugs(f"quatro {many}")[:2] == [f"quadra-de-{word}", "quadra"]
    assert slugs(f"três {many}")[:2] == slugs(f"trinca de {rank.code}")
    assert slugs(f"trinca de {many}") == [f"trinca-de-{word}", "trinca"]
    assert slugs(f"dois {many}")[:3] == slugs(f"par de {many}") == [pair, f"par-de-{word}", "par"]
    assert search(f"full de {many}").articles[0].meaning == f"Trinca de {many} e um par qualquer."


def test_two_ranks_are_read_for_every_pair_of_ranks():
    for first, second in permutations(Rank, 2):
        one, other = rank_plural(first), rank_plural(second)
        high, low = (rank_plural(each) for each in sorted((first, second), reverse=True))
        assert [each.name for each in search(f"{one} e {other}").articles[:3]] == [
            f"{high} e {low}",
            f"{high} por cima",
            "dois pares",
        ]
        assert search(f"full de {one} com {other}").articles[0].ranks == (first, second)
        start = starting_entry(first, second).slug
        assert slugs(f"{first.code}-{second.code}") == [start]
        assert start in slugs(f"{rank_name(first)} e {rank_name(second)}")
    for name, hand in starting_hands().items():
        assert slugs(name) == [starting_entry(hand.high, hand.low).slug]


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("uma trinca", "trinca"),
        ("um full", "barco"),
        ("fullhouse", "barco"),
        ("sequência de cor", "straight-flush"),
        ("o que é um set?", "set"),
        ("o que significa barco no pôquer", "barco"),
        ("dead man's hand", "mao-do-homem-morto"),
        ("reis cheios de 4", "reis-cheios-de-quatros"),
        ("A-2-3-4-5", "wheel"),
        ("oq é nuts", "nuts"),
        ("royal flush de espadas", "royal-flush"),
        ("7-2o", "7-2"),
        ("3:2", "3-para-2"),
        ("o que é 3bet", "3-bet"),
        ("o que é blackjack", "blackjack"),
        ("tabela de blackjack", "estrategia-basica"),
        ("ordem das mãos do poker", "ordem-das-maos"),
        ("pocket aces", "a-a"),
        ("7S 7H 7D 2C 4H", "trinca-de-setes"),
        ("sequência até o 9", "sequencia-do-cinco-ao-nove"),
        ("two pair, Kings and Fours", "reis-e-quatros"),
        ("ás e rei suited", "a-k"),
        ("KS KH KD 4C 4H", "reis-cheios-de-quatros"),
        ("ás de copas e dama de paus", "a-q"),
    ],
)
def test_a_search_reads_what_people_type(text, slug):
    assert slugs(text)[0] == slug


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("kic", "kicker"),
        ("ases", "a-a"),
        ("quicker", "kicker"),
        ("barko", "barco"),
        ("pretos", "mao-do-homem-morto"),
    ],
)
def test_anything_looser_is_only_a_suggestion(text, slug):
    findings = search(text)
    assert (findings.articles, findings.suggestions[0].slug) == ([], slug)


@pytest.mark.parametrize(
    "text", ["xyz", "!!", "cinco ases", "full de reis com reis", "sequência do dois ao nove"]
)
def test_what_is_no_hand_finds_nothing(text):
    assert slugs(text) == []
