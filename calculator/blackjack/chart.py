"""The strategy chart as marks and words."""

from collections.abc import Iterator, Mapping
from urllib.parse import urlencode

from calculator.blackjack.rules import ACTION_NAMES, PLAY_NAMES, Table
from calculator.figures.grids import NO_TONE, Grid, Grids, Mark
from calculator.portuguese.words import codes, listed
from calculator.questions.reader import CardsOrRanks
from games import rank_of
from games.blackjack import Action, Cell, Row, Section, Strategy, rows_of, shoe_after

#: Each action's mark in the chart. The names share their initials, so the marks differ in shape.
MARKS = {
    Action.HIT: "C",
    Action.STAND: "P",
    Action.DOUBLE: "2×",
    Action.SPLIT: "÷",
    Action.SURRENDER: "½",
}
_TITLES = {Section.HARD: "Hard", Section.SOFT: "Soft", Section.PAIRS: "Pares"}
_ACE = 11
UPCARD_POINTS = range(2, _ACE + 1)
_TEXT_WIDTH = 6
_CHANGED = Mark("", NO_TONE, "mudou com as cartas que já saíram", lit=True)
_NO_DEAL = Mark("–", NO_TONE, "não pode mais sair")


def face(points: int) -> str:
    return "A" if points == _ACE else str(points)


def row_label(row: Row) -> str:
    """Label a row as the chart does: "16", "A-7" or "8-8"."""
    if row.section is Section.PAIRS:
        return f"{face(row.number)}-{face(row.number)}"
    return f"A-{row.number - _ACE}" if row.section is Section.SOFT else str(row.number)


def row_name(row: Row) -> str:
    """Name a row's hands: "16 hard", "18 soft" or "par de 8"."""
    if row.section is Section.PAIRS:
        return "par de ases" if row.number == _ACE else f"par de {row.number}"
    return f"{row.number} {row.section}"


def cell_name(row: Row, upcard: int) -> str:
    return f"{row_name(row)} contra {'ás' if upcard == _ACE else upcard}"


def chart_figure(strategy: Strategy, fresh: Strategy, table: Table, seen: CardsOrRanks) -> Grids:
    """Draw the chart of what the cards `seen` leave, lighting where it is not the `fresh` one."""
    shoe, usual = shoe_after(seen, table.rules.decks), rows_of(fresh)
    # Hundreds of cells link to the same seen cards, which are written once and with no suits.
    others = [("vistas", " ".join(codes(map(rank_of, seen))))] if seen else []
    rest = urlencode([*others, *table.pairs], safe=":")

    def mark(row: Row, upcard: int, cell: Cell | None) -> Mark:
        name = cell_name(row, upcard)
        if cell is None:
            return _NO_DEAL._replace(meaning=f"{name}: {_NO_DEAL.meaning}")
        dealt = (*cell.cards, cell.dealer)
        *cards, dealer = codes(shoe.ranks_like(dealt) if seen else dealt)
        query = "&".join(filter(None, (f"cartas={'+'.join(cards)}&dealer={dealer}", rest)))
        return _mark(name, cell, usual[row][upcard].action, query)

    rows = {
        row: tuple(mark(row, upcard, cells.get(upcard)) for upcard in UPCARD_POINTS)
        for row, cells in rows_of(strategy).items()
    }
    marks = [each for row in rows.values() for each in row]
    legend = list(_legend(strategy))
    if any(each.lit for each in marks):
        legend.append(_CHANGED)
    if any(each.tone == NO_TONE for each in marks):
        legend.append(_NO_DEAL)
    return grids_of(rows, tuple(legend))


def grids_of(rows: Mapping[Row, tuple[Mark, ...]], legend: tuple[Mark, ...]) -> Grids:
    """Lay rows of marks out as the chart, leaving out any section that has none."""
    by_section: dict[Section, list[tuple[str, tuple[Mark, ...]]]] = {}
    for row, marks in rows.items():
        by_section.setdefault(row.section, []).append((row_label(row), marks))
    upcards = tuple(map(face, UPCARD_POINTS))
    tables = (Grid(_TITLES[section], upcards, tuple(each)) for section, each in by_section.items())
    return Grids(tuple(tables), "contra a carta do dealer", legend)


def _mark(name: str, cell: Cell, usual: Action, query: str) -> Mark:
    barred = cell.fallback is not cell.action
    change = "" if cell.action is usual else f" (com o monte cheio, {ACTION_NAMES[usual]})"
    return Mark(
        MARKS[cell.action],
        cell.action,
        f"{name}: {ACTION_NAMES[cell.action]}{change}",
        MARKS[cell.fallback] if barred else "",
        f"Se não puder, {ACTION_NAMES[cell.fallback]}" if barred else "",
        query,
        noted=bool(cell.exceptions),
        lit=bool(change),
    )


def _legend(strategy: Strategy) -> Iterator[Mark]:
    cells = [cell for row in rows_of(strategy).values() for cell in row.values()]
    used = {cell.action for cell in cells}
    yield from (Mark(text, each, PLAY_NAMES[each]) for each, text in MARKS.items() if each in used)
    if barred := [cell for cell in cells if cell.fallback is not cell.action]:
        example = min(barred, key=lambda cell: list(MARKS).index(cell.action))
        meaning = "se não puder fazer a primeira jogada, faça a segunda"
        yield Mark(MARKS[example.action], example.action, meaning, MARKS[example.fallback])


def chart_lines(figure: Grids) -> Iterator[str]:
    """Write the chart as text for a terminal."""

    def written(mark: Mark) -> str:
        return "/".join(filter(None, (mark.text, mark.small))) + "*" * mark.lit

    def line(*texts: str) -> str:
        return "".join(text.ljust(_TEXT_WIDTH) for text in texts).rstrip()

    for grid in figure.tables:
        yield f"\n{grid.title}, {figure.across}"
        yield line("Mão", *grid.columns)
        yield from (line(label, *map(written, marks)) for label, marks in grid.rows)
    yield ""
    yield from (line(written(mark), mark.meaning) for mark in figure.legend)


def exceptions(strategy: Strategy) -> list[str]:
    """The hands that are best played unlike the others of their total."""
    return [
        f"{total} contra {face(upcard)}: {_deviations(cell)}"
        for total, row in strategy.hard.items()
        for upcard, cell in row.items()
        if cell.exceptions
    ]


def exceptional_hands(cell: Cell) -> dict[Action, str]:
    """The hands of a cell that are best played otherwise, by that play: "10-2 ou 9-3"."""
    hands: dict[Action, list[str]] = {}
    for cards, action in cell.exceptions:
        hands.setdefault(action, []).append("-".join(card.rank.code for card in cards))
    return {action: listed(each, "ou") for action, each in hands.items()}


def _deviations(cell: Cell) -> str:
    others = (f"{ACTION_NAMES[play]} com {each}" for play, each in exceptional_hands(cell).items())
    return f"{ACTION_NAMES[cell.action]}, mas {listed(others)}"
