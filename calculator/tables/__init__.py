"""The two play-money tables, and the only app that stores anything."""
