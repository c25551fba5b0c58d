"""Answers as typed values, with their JSON shape and Portuguese wording. No Django here.

Each subject has `ask_*` functions that take a `Query` and return an answer or raise
`RefusedError`. The same answer feeds the page, widget, image, JSON and terminal.
"""
