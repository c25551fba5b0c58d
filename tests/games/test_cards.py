import pytest

from games.blackjack import hand_value
from games.poker import rank_hand


@pytest.mark.parametrize("function", [hand_value, rank_hand])
@pytest.mark.parametrize("given", ["AS KS", ["AS", "KS", "QS", "JS", "9D"]])
def test_text_given_for_cards_points_to_the_parser(function, given):
    with pytest.raises(TypeError, match=r"games\.notation\.parse"):
        function(given)
