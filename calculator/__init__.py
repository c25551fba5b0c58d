"""The Naipe web app and command. Only `calculator.wsgi` and `calculator.settings` are public."""
