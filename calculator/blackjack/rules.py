"""The table rules as options, and as a page's parameters."""

from dataclasses import dataclass, replace

from calculator.questions.controls import Control
from calculator.questions.params import AnyOption, Option, OptionChoice, yes_or_no
from calculator.questions.question import Input, Values
from games import DECK_COUNTS
from games.blackjack import HAND_LIMITS, PRESETS, Action, DoubleOn, HoleCard, Rules, Variant

_USUAL = Rules()

_VERBS = {
    Action.STAND: ("parar", "para", "pare", "parou"),
    Action.HIT: ("pedir", "pede", "peça", "pediu carta"),
    Action.DOUBLE: ("dobrar", "dobra", "dobre", "dobrou"),
    Action.SPLIT: ("dividir", "divide", "divida", "dividiu"),
    Action.SURRENDER: ("desistir", "desiste", "desista", "desistiu"),
}
#: Each action's verb: in the infinitive, after "quem", as an order, and in the past.
ACTION_NAMES, DOES, ORDERS, PLAYS_MADE = (
    {action: forms[form] for action, forms in _VERBS.items()} for form in range(4)
)
#: Where “pedir” would stand alone in a sentence.
PLAY_NAMES = ACTION_NAMES | {Action.HIT: "pedir carta"}

NO_PRESET = "none"
PRESET = Option(
    "preset",
    "modelo",
    "Mesa",
    "As regras de uma mesa comum, no lugar dos padrões. Uma regra informada junto prevalece.",
    (
        OptionChoice(NO_PRESET, "nenhum", "Padrão ou personalizada"),
        OptionChoice("vegas_strip", "vegas_strip", "Las Vegas 3:2"),
        OptionChoice("vegas_6_5", "vegas_6_5", "Las Vegas 6:5"),
        OptionChoice("atlantic_city", "atlantic_city", "Atlantic City"),
        OptionChoice("european", "european", "Europeia"),
        OptionChoice("live_online", "live_online", "Online ao vivo"),
    ),
    NO_PRESET,
    moves_defaults=True,
)
VARIANT = Option(
    "variant",
    "regra",
    "Regra",
    "casino, com as opções abaixo, ou classic (o 21 clássico), de regras fixas.",
    (
        OptionChoice(Variant.CASINO, "cassino", "Cassino"),
        OptionChoice(Variant.CLASSIC, "classica", "21 clássico"),
    ),
    _USUAL.variant,
)
#: For a hand's value alone, which comes from one physical deck.
DECKS = Option(
    "decks",
    "baralhos",
    "Baralhos",
    "Quantos baralhos há no monte; cada carta pode aparecer uma vez por baralho.",
    tuple(OptionChoice(decks, str(decks), str(decks)) for decks in DECK_COUNTS),
    1,
)
TABLE_DECKS = replace(
    DECKS,
    description=f"{DECKS.description} No 21 clássico, e numa mão sem dealer nem mesa, é um só.",
    default=_USUAL.decks,
)
UNSAID_DECKS = "padrao"
#: A form sends every field, so this one has a choice that tells the usual shoe from a chosen one.
PAGE_DECKS: AnyOption = Option(
    DECKS.name,
    DECKS.page_name,
    DECKS.label,
    DECKS.description,
    (
        OptionChoice[int | str](UNSAID_DECKS, UNSAID_DECKS, f"Padrão ({_USUAL.decks})"),
        *(OptionChoice[int | str](each, str(each), str(each)) for each in DECK_COUNTS),
    ),
    UNSAID_DECKS,
)
SOFT_17 = Option(
    "dealer_hits_soft_17",
    "soft17",
    "Dealer com 17 soft",
    "Se o dealer pede carta com 17 soft.",
    (OptionChoice(False, "para", "Parar"), OptionChoice(True, "pede", "Pedir carta")),
    _USUAL.dealer_hits_soft_17,
)
DOUBLE_AFTER_SPLIT = Option(
    "double_after_split",
    "dobrar_apos_dividir",
    "Dobrar após dividir",
    "Se é permitido dobrar depois de dividir.",
    yes_or_no(),
    _USUAL.double_after_split,
)
LATE_SURRENDER = Option(
    "late_surrender",
    "",
    "Desistência tardia",
    "Se é permitido desistir, por metade da aposta, desde que o dealer não tenha blackjack.",
    yes_or_no(),
    _USUAL.late_surrender,
)
EARLY_SURRENDER = Option(
    "early_surrender",
    "",
    "Desistência antecipada",
    "Se é permitido desistir, por metade da aposta, mesmo que o dealer tenha blackjack. Não "
    "combina com late_surrender.",
    yes_or_no(),
    _USUAL.early_surrender,
)
#: A page's one field for both kinds. Its value is the name of the rule that holds.
SURRENDER = Option(
    "surrender",
    "desistencia",
    "Desistência",
    "Se é permitido desistir, e quando.",
    (
        OptionChoice("none", "nao", "Não", ("false",)),
        OptionChoice(LATE_SURRENDER.name, "sim", "Sim, tardia", ("true",)),
        OptionChoice(EARLY_SURRENDER.name, "antecipada", "Sim, antecipada"),
    ),
    "none",
)
PAYOUT = Option(
    "blackjack_payout",
    "pagamento",
    "Blackjack paga",
    "Quanto um blackjack paga por ficha apostada.",
    (OptionChoice(1.5, "3:2", "3:2"), OptionChoice(1.2, "6:5", "6:5")),
    _USUAL.blackjack_payout,
)
HOLE_CARD = Option(
    "hole_card",
    "confere",
    "Dealer confere blackjack",
    "Quando o dealer confere se tem blackjack antes de o jogador agir: peek, sempre; "
    "peek_ace_only, só com um ás; none, nunca.",
    (
        OptionChoice(HoleCard.PEEK, "sempre", "Sempre"),
        OptionChoice(HoleCard.PEEK_ACE_ONLY, "as", "Só com ás"),
        OptionChoice(HoleCard.NONE, "nunca", "Nunca"),
    ),
    _USUAL.hole_card,
)
DOUBLE_ON = Option(
    "double_on",
    "dobrar",
    "Dobrar com",
    "Com quais mãos de duas cartas é permitido dobrar: qualquer uma, ou só estes totais hard.",
    (
        OptionChoice(DoubleOn.ANY, "qualquer", "Qualquer"),
        OptionChoice(DoubleOn.NINE_TO_ELEVEN, "9-11", "9, 10 ou 11"),
        OptionChoice(DoubleOn.TEN_TO_ELEVEN, "10-11", "10 ou 11"),
    ),
    _USUAL.double_on,
)
MAX_HANDS = Option(
    "max_hands",
    "divisoes",
    "Dividir até",
    "A quantas mãos se pode chegar dividindo.",
    tuple(OptionChoice(hands, str(hands), f"{hands} mãos") for hands in HAND_LIMITS),
    _USUAL.max_hands,
)
RESPLIT_ACES = Option(
    "resplit_aces",
    "redividir_ases",
    "Redividir ases",
    "Se os ases também podem ser divididos de novo. Com max_hands=2, não muda nada.",
    yes_or_no(),
    _USUAL.resplit_aces,
)
HIT_SPLIT_ACES = Option(
    "hit_split_aces",
    "pedir_nos_ases",
    "Pedir nos ases divididos",
    "Se um ás dividido pode pedir e dobrar, em vez de receber uma carta só.",
    yes_or_no(),
    _USUAL.hit_split_aces,
)
_SHARED: tuple[AnyOption, ...] = (
    SOFT_17,
    HOLE_CARD,
    PAYOUT,
    DOUBLE_ON,
    DOUBLE_AFTER_SPLIT,
    MAX_HANDS,
    RESPLIT_ACES,
    HIT_SPLIT_ACES,
)
PAGE_RULES: tuple[AnyOption, ...] = (PRESET, VARIANT, PAGE_DECKS, *_SHARED, SURRENDER)
API_RULES: tuple[AnyOption, ...] = (
    PRESET,
    VARIANT,
    TABLE_DECKS,
    *_SHARED,
    LATE_SURRENDER,
    EARLY_SURRENDER,
)
#: The rules in an editable widget, but for the preset. Another variant starts from its own rules.
RULE_CONTROLS = tuple(
    Control(rule, folded=True, resets=PAGE_RULES if rule is VARIANT else ())
    for rule in PAGE_RULES
    if rule is not PRESET
)

#: The name of the preset that has these very rules, if any.
preset_of = {rules: name for name, rules in PRESETS.items()}.get


def value_of(option: AnyOption, rules: Rules) -> object:
    if option is not SURRENDER:
        return getattr(rules, option.name)
    if rules.early_surrender:
        return EARLY_SURRENDER.name
    return LATE_SURRENDER.name if rules.late_surrender else SURRENDER.default


@dataclass(frozen=True, slots=True)
class Table(Input):
    """The rules that an answer is for, and whether the user chose them or they are the default."""

    rules: Rules
    chosen: bool = True

    @property
    def values(self) -> Values:
        """The fewest parameters that ask for this table."""
        rules = self.rules
        if not self.chosen:
            return {}
        if preset := preset_of(rules):
            return {PRESET: preset}
        if rules.classic:
            return {VARIANT: rules.variant}
        unusual = (
            each for each in PAGE_RULES[1:] if value_of(each, rules) != value_of(each, _USUAL)
        )
        return {each: value_of(each, rules) for each in unusual} or {PAGE_DECKS: rules.decks}
