"""Numbers as Brazilians write them: 2.598.960, 2,11%, 1 em 47."""

import math

_BRAZILIAN = str.maketrans(",.-", ".,−")


def integer(number: int) -> str:
    return f"{number:,}".translate(_BRAZILIAN)


def decimal(number: float, places: int) -> str:
    return f"{number:z,.{places}f}".translate(_BRAZILIAN)


def signed(number: float, places: int = 0) -> str:
    """Write a number with a plus or minus sign, unless it rounds to zero."""
    return ("+" if round(number, places) > 0 else "") + decimal(number, places)


def percent(chance: float) -> str:
    """A fraction of 1 as a percentage. Only zero reads 0%, and only one reads 100%."""
    if chance <= 0 or chance >= 1:
        return "0%" if chance <= 0 else "100%"
    gap = 100 * min(chance, 1 - chance)
    if gap >= 0.5:
        places = 2
    elif gap >= 0.01:
        places = 3
    else:
        places = 1 - math.floor(math.log10(gap))  # two significant digits
    return decimal(100 * chance, places) + "%"


def margin_text(margin: float) -> str:
    """Write a margin in percentage points, rounded up so that it never promises too much."""
    points = math.ceil(margin * 10_000) / 100
    return f"{decimal(points, 2)} {'ponto percentual' if points < 2 else 'pontos percentuais'}"


def one_in(count: int, total: int) -> str:
    """Write a chance as "1 em 47", with decimals where a whole number would mislead."""
    if count in (0, total):
        return "sempre" if count else "impossível"
    ratio = total / count
    if ratio >= 10 or total % count == 0:
        return f"1 em {integer(round(ratio))}"
    if ratio < 1.005:
        return "quase sempre"
    return f"1 em {decimal(ratio, 1 if ratio >= 1.5 else 2).removesuffix(',0')}"


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """A count with its noun: "1 carta", "1.020 mãos"."""
    return f"{integer(count)} {singular if count == 1 else plural or singular + 's'}"


def missing_cards(count: int) -> str:
    return f"{'falta' if count == 1 else 'faltam'} {counted(count, 'carta')}"
