"""Limits how often one address may try a code or a password that is wrong."""

import asyncio
import ipaddress
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from fastapi import HTTPException, Request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from towpath.runtime.admission import Denied

LIMIT = RateLimitItemPerMinute(10)
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
IPV6_SUBSCRIBER = 64


class Guesses:
    def __init__(self, what: str = "codes") -> None:
        self._what = what
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def limited(self, request: Request) -> AsyncIterator[None]:
        if (address := _address(request)) is None:
            yield
            return
        # One at a time, or a burst would all be let in before the first had been counted.
        async with self._locks.setdefault(address, asyncio.Lock()):
            if not self._limiter.test(LIMIT, address):
                detail = f"Too many {self._what} were tried. Wait a minute, and try again."
                raise HTTPException(429, detail, {"Retry-After": str(LIMIT.get_expiry())})
            try:
                yield
            except Denied as denied:
                if denied.cause == "unknown":
                    self._limiter.hit(LIMIT, address)
                raise


def _address(request: Request) -> str | None:
    """None for a direct client on loopback, who is the owner."""
    host = request.client.host if request.client else "unknown"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback and not any(each in request.headers for each in PROXY_HEADERS):
        return None
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), IPV6_SUBSCRIBER), strict=False))
    return str(address)
