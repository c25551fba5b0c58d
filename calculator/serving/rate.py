"""Keeps each client's account of requests, uploads and work, in memory that workers can share.

No lock is taken, so a worker that is killed cannot block the others. Two that update one account
in the same instant lose a count, in the client's favour.
"""

import ctypes
import hashlib
import ipaddress
import math
from multiprocessing.sharedctypes import RawArray
from typing import TypeAlias

MINUTE = 60
MAX_CLIENTS = 20_000
# A client's account is at one of this many places in a row.
_PLACES = 4


class Account(ctypes.Structure):
    """What one client has used. Times are those of `time.monotonic`."""

    minute_ends: float
    requests: int
    uploads: int
    paid_at: float
    _fields_ = (
        ("owner", ctypes.c_uint64),
        ("minute_ends", ctypes.c_double),
        ("requests", ctypes.c_uint32),
        ("uploads", ctypes.c_uint32),
        # When the client's allowance will have paid for all the work done for it so far.
        ("paid_at", ctypes.c_double),
    )

    def count(self, now: float, *, upload: bool) -> None:
        """Count one request. A client's minute starts at its first."""
        if now >= self.minute_ends:
            self.minute_ends, self.requests, self.uploads = now + MINUTE, 0, 0
        self.requests += 1
        if upload:
            self.uploads += 1

    def charge(self, now: float, seconds: float, seconds_a_minute: float) -> None:
        """Charge `seconds` of work, which the allowance pays off at a steady rate."""
        self.paid_at = max(self.paid_at, now) + MINUTE * seconds / seconds_a_minute

    def wait_for_minute(self, now: float) -> int:
        return max(1, math.ceil(self.minute_ends - now))

    def wait_for_work(self, now: float) -> int:
        """Return the seconds until the client owes no more than a minute's allowance."""
        return max(0, math.ceil(self.paid_at - MINUTE - now))


Accounts: TypeAlias = "ctypes.Array[Account]"


def shared_accounts(size: int = MAX_CLIENTS) -> Accounts:
    """Make accounts that the processes started from this one can be given."""
    return RawArray(Account, size)


def account_of(accounts: Accounts, client: str) -> Account:
    """Find a client's account, or open it in place of the one nearby that matters least."""
    owner = int.from_bytes(hashlib.blake2b(client.encode(), digest_size=8).digest())
    nearby: list[Account] = [accounts[(owner + step) % len(accounts)] for step in range(_PLACES)]
    for account in nearby:
        if account.owner == owner:
            return account
    account = min(nearby, key=lambda each: max(each.minute_ends, each.paid_at))
    account.owner, account.minute_ends, account.paid_at = owner, 0, 0
    return account


def client_of(address: str) -> str:
    """Name the client that an address belongs to: an IPv6 subscriber holds a whole /64."""
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((ip, 64), strict=False).network_address)
