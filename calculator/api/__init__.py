"""The JSON routes, their schema and its documentation page."""
