"""The nickname glossary: its index, entries and guides."""
