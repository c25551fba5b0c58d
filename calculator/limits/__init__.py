"""Limits on how much, and how often, one client may ask."""
