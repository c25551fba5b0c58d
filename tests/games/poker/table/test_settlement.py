import pytest

from games.poker import Reason, ReasonKind
from games.poker.table import player_view
from tests.games.poker.table.stacking import played


def settled(actions, **hands):
    return player_view(played(actions, **hands)).settlement


def nets(settlement):
    return [*(result.net for result in settlement.results), settlement.house_net]


@pytest.mark.parametrize(
    ("player", "outcome", "from_dealer", "reason"),
    [
        ("KS KH KD 5C 2H", "win", 20, Reason(ReasonKind.CATEGORY, (0, 1))),
        ("8S 8H 6D 3C 3D", "tie", 10, Reason(ReasonKind.SUITS, (0, 1))),
        ("8S 8H 5D 3C 3D", "loss", 0, Reason(ReasonKind.RANK, (1, 0), 2)),
    ],
)
def test_a_seat_left_alone_takes_the_pot_and_still_faces_the_dealer(
    player, outcome, from_dealer, reason
):
    settlement = settled("keep", player=player)
    result = settlement.results[0]
    assert (result.outcome, result.against_dealer.reason) == (outcome, reason)
    assert (result.from_dealer, result.from_pot, result.refund) == (from_dealer, 20, 0)
    assert (settlement.pot_winners, settlement.pot_showdown) == ((0,), None)
    assert nets(settlement) == [from_dealer, -10, -10, 20 - from_dealer]


@pytest.mark.parametrize(
    ("actions", "refund", "pot"),
    [("fold", 10, 20), ("forge_4 fold", 15, 25), ("forge_4 forge_3 fold", 20, 30)],
)
def test_a_fold_returns_half_and_faces_nobody_however_good_the_hand(actions, refund, pot):
    view = player_view(played(actions, player="KS KH KD 5C 2H", first="QC QD 7H 4S 2C"))
    player, first, _ = view.settlement.results
    assert (player.outcome, player.against_dealer) == ("fold", None)
    assert (player.refund, player.returned, player.net) == (refund, refund, -refund)
    assert view.pot == view.settlement.pot == first.from_pot == pot


def test_the_house_takes_the_pot_when_all_fold():
    settlement = settled("forge_0 fold")
    assert (settlement.pot, settlement.contenders, settlement.pot_winners) == (20, (), ())
    assert nets(settlement) == [-15, -10, -10, 35]


def test_a_seat_can_beat_the_dealer_and_lose_the_pot():
    settlement = settled("keep", player="KS KH KD 5C 2H", second="AS AH AD 4C 2D")
    assert (settlement.contenders, settlement.pot_winners) == ((0, 2), (2,))
    assert settlement.pot_showdown.reason == Reason(ReasonKind.RANK, (1, 0), 0)
    assert nets(settlement) == [0, -10, 25, -15]


def test_the_forged_hand_is_the_one_that_plays():
    settlement = settled("forge_4 keep", first="AS AH 7H 4S 2C", draws="KD")
    assert (settlement.results[0].outcome, settlement.results[0].from_pot) == ("win", 35)
    assert nets(settlement) == [25, -20, -10, 5]


def test_a_split_pot_gives_its_odd_chip_to_the_earlier_seat():
    settlement = settled("keep", second="KC KD 9H 5D 2D")
    assert settlement.pot_winners == (0, 2)
    assert [result.from_pot for result in settlement.results] == [13, 0, 12]


def test_a_three_way_split_gives_its_odd_chips_one_each():
    settlement = settled(
        "forge_4 forge_4 keep",
        player="AS KH 9D 5C QH",
        first="AH KD 9C 5S 2C",
        second="AD KC 9S 5H 2D",
        draws="JH 2S",
    )
    assert [result.from_pot for result in settlement.results] == [17, 17, 16]
