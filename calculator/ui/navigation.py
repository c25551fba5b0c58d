"""The site's sections, in the order that the navigation shows them."""

#: (URL name, label, the URL names of its other pages). On a phone only the first two stay in sight.
SECTIONS: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    ("blackjack", "Blackjack", ()),
    ("glossary", "Glossário", ("entry", "guide")),
    ("poker", "Mão de pôquer", ()),
    ("showdown", "Quem ganhou?", ()),
    ("strategy", "Estratégia", ()),
    ("table-21", "Mesa de 21", ("table-21-history",)),
    ("table-poker", "Mesa de pôquer", ("table-poker-history",)),
    ("checker", "Arquivo", ()),
    ("api-docs", "API", ()),
)
