"""A table's rules in words: its name, a short label, and whole sentences."""

from calculator.blackjack.rules import (
    DECKS,
    DOUBLE_AFTER_SPLIT,
    DOUBLE_ON,
    EARLY_SURRENDER,
    HIT_SPLIT_ACES,
    HOLE_CARD,
    LATE_SURRENDER,
    MAX_HANDS,
    PAYOUT,
    RESPLIT_ACES,
    SOFT_17,
    SURRENDER,
    preset_of,
    value_of,
)
from calculator.portuguese.numbers import counted
from calculator.portuguese.words import listed, phrases
from calculator.questions.params import AnyOption
from games import DECK_COUNTS
from games.blackjack import HAND_LIMITS, DoubleOn, HoleCard, Rules

#: What follows the word "mesa".
PRESET_NAMES = {
    "vegas_strip": "de Las Vegas 3:2",
    "vegas_6_5": "de Las Vegas 6:5",
    "atlantic_city": "de Atlantic City",
    "european": "europeia",
    "live_online": "online ao vivo",
}
_PHRASES: dict[AnyOption, dict[object, str]] = {
    DECKS: {decks: counted(decks, "baralho") for decks in DECK_COUNTS},
    SOFT_17: {False: "o dealer para no 17 soft", True: "o dealer pede carta no 17 soft"},
    HOLE_CARD: {
        HoleCard.PEEK: "o dealer confere se tem blackjack antes de você jogar",
        HoleCard.PEEK_ACE_ONLY: "o dealer só confere se tem blackjack quando mostra um ás",
        HoleCard.NONE: "o dealer só tira a segunda carta depois que você joga",
    },
    PAYOUT: {choice.value: f"o blackjack paga {choice.label}" for choice in PAYOUT.choices},
    DOUBLE_ON: {
        DoubleOn.ANY: "vale dobrar com qualquer total",
        DoubleOn.NINE_TO_ELEVEN: "só vale dobrar com 9, 10 ou 11",
        DoubleOn.TEN_TO_ELEVEN: "só vale dobrar com 10 ou 11",
    },
    DOUBLE_AFTER_SPLIT: {True: "vale dobrar após dividir", False: "não vale dobrar após dividir"},
    MAX_HANDS: {
        2: "só vale dividir uma vez",
        3: "vale dividir até 3 mãos",
        4: "vale dividir até 4 mãos",
    },
    RESPLIT_ACES: {True: "vale redividir ases", False: "não vale redividir ases"},
    HIT_SPLIT_ACES: {
        True: "vale pedir carta nos ases divididos",
        False: "cada ás dividido recebe só uma carta",
    },
    SURRENDER: {
        SURRENDER.default: "não vale desistir",
        LATE_SURRENDER.name: "vale desistir se o dealer não tiver blackjack",
        EARLY_SURRENDER.name: "vale desistir mesmo que o dealer tenha blackjack",
    },
}
_ALWAYS_SAID = (SOFT_17, PAYOUT, DOUBLE_AFTER_SPLIT, SURRENDER)
_CLASSIC_PHRASES = ("um baralho", "só vale pedir ou parar", "qualquer 21 ganha na hora e paga 3:2")
#: Each rule that is not the default, in a few words.
_TAGS: dict[AnyOption, dict[object, str]] = {
    SOFT_17: {True: "dealer pede no 17 soft"},
    HOLE_CARD: {HoleCard.PEEK_ACE_ONLY: "confere só com ás", HoleCard.NONE: "sem carta fechada"},
    PAYOUT: {1.2: "paga 6:5"},
    DOUBLE_ON: {
        DoubleOn.NINE_TO_ELEVEN: "dobra de 9 a 11",
        DoubleOn.TEN_TO_ELEVEN: "dobra com 10 ou 11",
    },
    DOUBLE_AFTER_SPLIT: {False: "sem dobrar após dividir"},
    MAX_HANDS: {3: "até 3 mãos", 4: "até 4 mãos"},
    RESPLIT_ACES: {True: "redivide ases"},
    HIT_SPLIT_ACES: {True: "pede nos ases divididos"},
    SURRENDER: {
        LATE_SURRENDER.name: "com desistência",
        EARLY_SURRENDER.name: "com desistência antecipada",
    },
}


def table_name(rules: Rules) -> str:
    if rules.classic:
        return "21 clássico"
    preset = preset_of(rules)
    return f"Mesa {PRESET_NAMES[preset]}" if preset else f"Mesa de {_PHRASES[DECKS][rules.decks]}"


def own_rules(rules: Rules) -> str:
    """Say in a few words what the table's name leaves out. Empty where the name says it all."""
    if preset_of(rules):
        return ""
    tags = (_TAGS.get(option, {}).get(value_of(option, rules)) for option in _that_matter(rules))
    return ", ".join(filter(None, tags))


def table_label(rules: Rules) -> str:
    """Name a table so that no other that plays differently has the same label."""
    return phrases(table_name(rules), own_rules(rules))


def table_conditions(rules: Rules) -> str:
    """The label, for the middle of a title."""
    label = table_label(rules)
    return label[0].lower() + label[1:]


def rule_phrase(name: str, rules: Rules) -> str:
    """Say how the field `name` of `rules` stands."""
    option = next((each for each in _PHRASES if each.name == name), SURRENDER)
    return _PHRASES[option][value_of(option, rules)]


def every_rule(rules: Rules) -> list[str]:
    """Say each rule that can matter at this table."""
    if rules.classic:
        return list(_CLASSIC_PHRASES)
    return [_PHRASES[option][value_of(option, rules)] for option in _that_matter(rules)]


def _that_matter(rules: Rules) -> list[AnyOption]:
    resplits = rules.max_hands > min(HAND_LIMITS)
    return [option for option in _PHRASES if resplits or option is not RESPLIT_ACES]


def describe_rules(rules: Rules) -> str:
    """Describe a table in one sentence: its main rules, and any other that is not the default."""
    if rules.classic:
        return "21 clássico: um baralho, só pedir ou parar, e qualquer 21 ganha na hora e paga 3:2."
    said = (
        _PHRASES[option][value]
        for option in _that_matter(rules)
        if (value := value_of(option, rules)) != option.default or option in _ALWAYS_SAID
        if option is not DECKS
    )
    decks = f", com {_PHRASES[DECKS][rules.decks]}" if preset_of(rules) else ""
    return f"{table_name(rules)}{decks}: {listed(said)}."
