#!/usr/bin/env python
"""Django's management commands, for use in a checkout."""

from calculator.cli.manage import main

if __name__ == "__main__":
    main()
