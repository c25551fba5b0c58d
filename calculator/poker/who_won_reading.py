"""How the page of “Quem ganhou?” and its routes read a deal."""

from dataclasses import replace

from calculator.poker.contenders import range_or_none
from calculator.poker.deal import BOARD, BOARD_GAME, DEAD, GAME, PokerDeal, check_street
from calculator.poker.holes import HoleRule, as_omaha, hand_sizes, read_hole_rule
from calculator.poker.players import HANDS, NAMES, SEATS, read_names
from calculator.poker.stakes import FOLDED, STAKES, read_stakes
from calculator.portuguese.words import quoted
from calculator.questions.problems import Code
from calculator.questions.reader import Place, Reader, Reading
from games.notation import read_texts
from games.poker import HAND_SIZE, HOLE_SIZE, PokerVariant


def read_form(reader: Reader) -> PokerDeal:
    """Read a deal that is still being filled in, with a seat for whatever was said of a player."""
    said = (len(reader.texts(param)) for param in (NAMES, STAKES) if reader.given(param))
    seats = max([SEATS[0], len(reader.texts(HANDS)), *said])
    names = read_names(reader, seats)
    for index in range(len(reader.repeats(STAKES, seats))):
        reader.labels[STAKES, index] = f"Aposta {names.of(index)}"
    if reader.option(GAME) is PokerVariant.HOLDEM:
        _set_ranges_aside(reader)
    rule = read_rule(reader)
    _keep_a_folded_field_free(reader, rule.players[-1] - 1)
    players = rule.count_players(reader, HANDS, seats)
    stakes, deal = read_stakes(reader, players), _read_deal(reader, rule, players, dead=True)
    if not rule.game.has_board and reader.given(BOARD) and reader.given(GAME):
        # The form still sends the board that it hides, so the URL must keep the choice.
        reader.record(GAME, Reading(GAME.choice(rule.game).page_text))
    else:
        _refuse_a_stray_board(reader, rule)
    check_street(reader, deal.dealt, as_dealt=True)
    return replace(deal, stakes=stakes)


def read_showdown(reader: Reader) -> PokerDeal:
    rule = read_rule(reader)
    players = rule.count_players(reader, HANDS)
    stakes, texts = read_stakes(reader, players), reader.texts(STAKES)
    count = sum(1 for text in texts if text.strip())
    if stakes and not count == len(texts) == players:
        message = f"Informe um valor de stake para cada jogador: são {players}, e aqui há {count}."
        reader.refuse(STAKES, Code.WRONG_STAKE_COUNT, message)
    deal = _read_deal(reader, rule, players, dead=False)
    _refuse_a_stray_board(reader, rule)
    check_street(reader, deal.dealt, rule.game.board_sizes)
    return replace(deal, stakes=stakes)


def read_equity(reader: Reader) -> PokerDeal:
    rule = read_hole_rule(reader, BOARD_GAME, _seats(reader))
    deal = _read_deal(reader, rule, rule.count_players(reader, HANDS), dead=True)
    check_street(reader, deal.dealt)
    return deal


def read_rule(reader: Reader) -> HoleRule:
    """Read the game. Where none is named, the hands alone tell five-card poker from Hold'em."""
    seats = _seats(reader)
    sizes = list(filter(None, hand_sizes(reader, seats)))
    five = HAND_SIZE in sizes and sizes[0] > HOLE_SIZE
    return read_hole_rule(reader, GAME, seats, PokerVariant.FIVE_CARD if five else None)


def _seats(reader: Reader) -> list[Place]:
    """The fields of the hands that are cards, as far as any table has seats."""
    indexes = range(len(reader.texts(HANDS)))[: SEATS[-1]]
    return [(HANDS, index) for index in indexes if not reader.holds_range(HANDS, index)]


def _read_deal(reader: Reader, rule: HoleRule, players: int, *, dead: bool) -> PokerDeal:
    """Read the players' cards and names, and those on the table, whose number is not checked."""
    names = read_names(reader, players)
    shared = ((BOARD, DEAD) if dead else (BOARD,)) if rule.game.has_board else ()
    for index in range(players):
        if reader.holds_range(HANDS, index):
            _ask_for_cards(reader, index)
        else:
            rule.refuse_range(reader, HANDS, index)
    seats = [index for index in range(players) if not reader.holds_range(HANDS, index)]
    cards = reader.cards(*((HANDS, index) for index in seats), *shared)
    read = dict(zip((*seats, *shared), cards, strict=True))
    for index in seats:
        rule.check(reader, HANDS, index, len(read[index]))
    hands = tuple(read.get(index, ()) for index in range(players))
    return PokerDeal(rule.game, hands, read.get(BOARD, ()), read.get(DEAD, ()), names)


def _ask_for_cards(reader: Reader, index: int) -> None:
    message = (
        f"{reader.label(HANDS, index)}: {quoted(reader.text(HANDS, index).strip())} é um range. "
        "Para saber quem ganhou, são necessárias as duas cartas, com naipe."
    )
    reader.refuse(HANDS, Code.WRONG_CARD_COUNT, message, index=index, unfinished=True)


def _refuse_a_stray_board(reader: Reader, rule: HoleRule) -> None:
    if not rule.game.has_board and reader.given(BOARD):
        setting = reader.spelling.setting(GAME, PokerVariant.OMAHA)
        message = (
            "O poker de cinco cartas não tem mesa, e no Hold’em cada jogador tem 2 cartas. "
            f"Se o jogo é Omaha, use {setting}."
        )
        fixes = (as_omaha(GAME, rule.size),)
        reader.refuse(HANDS, Code.WRONG_CARD_COUNT, message, index=0, fixes=fixes)


def _keep_a_folded_field_free(reader: Reader, most: int) -> None:
    filled = max((at for at, text in enumerate(reader.texts(FOLDED), 1) if text.strip()), default=0)
    reader.repeats(FOLDED, min(filled + 1, most))


def _set_ranges_aside(reader: Reader) -> None:
    """Keep the hands that are ranges from being refused as wrong cards."""
    for index, text in enumerate(reader.texts(HANDS)[: SEATS[-1]]):
        (found,) = read_texts([(text, HANDS.limit)], reader.notation)
        hands = range_or_none(text, reader.notation) if found.faults else None
        if hands and len(hands) > 1:
            reader.record(HANDS, Reading(text, is_range=True, hands=hands), index)
