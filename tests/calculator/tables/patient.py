"""The `naipe` command, with tables that wait a minute before they take slowness for a stall.

A stall is told by the clock, so on a machine busy enough any crowd of players looks like one.
"""

import sys

PATIENT_NAIPE = (sys.executable, "-m", __spec__.name)
_SECONDS = 60

if __name__ == "__main__":
    from unittest.mock import patch

    from django.conf import settings

    from calculator.cli.main import main
    from calculator.serving import startup

    def prepare(prepare=startup.prepare):
        environment = prepare()
        from calculator.tables import outage

        # Unlike an assignment, a patch fails if the name is gone.
        patch.object(outage._gate, "_patience", _SECONDS).start()
        patch.object(outage, "_DEADLINE_SECONDS", _SECONDS).start()
        options = settings.DATABASES["default"]["OPTIONS"]
        (timeout,) = options.keys() & {"timeout", "connect_timeout"}
        options[timeout] = _SECONDS
        return environment

    patch.object(startup, "prepare", prepare).start()
    main()
