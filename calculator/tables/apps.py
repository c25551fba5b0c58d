from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "calculator.tables"

    def ready(self) -> None:
        """Compute the edges of fresh shoes at the start, since every table's page gives them."""
        from calculator.tables.blackjack.felt import TABLES, table_edge

        for rules in TABLES.values():
            table_edge(rules)
