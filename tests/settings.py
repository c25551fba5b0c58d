"""The real settings, read from a clean environment with a data folder of their own.

`NAIPE_TEST_DATABASE_URL` runs the tests against another database.
"""

import atexit
import os
import shutil
import tempfile

_database_url = os.environ.get("NAIPE_TEST_DATABASE_URL", "")
for _name in [name for name in os.environ if name.startswith("NAIPE_") and "_TEST_" not in name]:
    del os.environ[_name]
_data_dir = tempfile.mkdtemp(prefix="naipe-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
os.environ.update(NAIPE_DATA_DIR=_data_dir, NAIPE_DATABASE_URL=_database_url, NAIPE_RATE_LIMIT="0")

from calculator.settings import *  # noqa: E402, F403
from calculator.settings import DATABASES  # noqa: E402

if not _database_url:
    # A file, not memory, so that tests with threads meet SQLite's real locking.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data_dir}/test.sqlite3"}
