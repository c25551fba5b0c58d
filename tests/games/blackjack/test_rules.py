import pytest

from games import InvalidOptionError
from games.blackjack import Rules, Variant


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("variant", "spanish", ("casino", "classic")),
        ("decks", 0, (1, 2, 3, 4, 5, 6, 7, 8)),
        ("decks", 9, (1, 2, 3, 4, 5, 6, 7, 8)),
        ("decks", 2.0, (1, 2, 3, 4, 5, 6, 7, 8)),
        ("decks", True, (1, 2, 3, 4, 5, 6, 7, 8)),
        ("dealer_hits_soft_17", "false", (False, True)),
        ("double_after_split", None, (False, True)),
        ("late_surrender", 1, (False, True)),
        ("blackjack_payout", 2.0, (1.5, 1.2)),
    ],
)
def test_a_bad_option_is_refused_with_the_allowed_values(name, value, allowed):
    with pytest.raises(InvalidOptionError) as refusal:
        Rules(**{name: value})
    assert vars(refusal.value) == {"name": name, "value": value, "allowed": allowed}


@pytest.mark.parametrize(
    ("name", "value", "default"),
    [
        ("decks", 6, 1),
        ("dealer_hits_soft_17", True, False),
        ("double_after_split", False, True),
        ("late_surrender", True, False),
        ("blackjack_payout", 1.2, 1.5),
    ],
)
def test_the_classic_rules_take_only_the_defaults(name, value, default):
    assert Rules(Variant.CLASSIC, **{name: default}) == Rules(Variant.CLASSIC)
    with pytest.raises(InvalidOptionError) as refusal:
        Rules(Variant.CLASSIC, **{name: value})
    assert vars(refusal.value) == {"name": name, "value": value, "allowed": (default,)}


def test_a_variant_given_by_name_becomes_the_enum():
    assert Rules("classic").variant is Variant.CLASSIC
