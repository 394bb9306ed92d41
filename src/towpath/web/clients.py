"""Whom a request is from, for the rate limits."""

import ipaddress
import re

from fastapi import Request

from towpath.runtime import rate_limits
from towpath.runtime.engine import services_of

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
IPV6_SUBSCRIBER = 64


async def client_of(request: Request) -> str | None:
    """None if the limits are off."""
    if rate_limits.are_off():
        return None
    host = request.client.host if request.client else "unknown"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host or "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_private and _hides_its_client(request, host, is_local=address.is_loopback):
        services_of(request.app.state.engine).rate_limits.note_shared()
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), IPV6_SUBSCRIBER), strict=False))
    return str(address)


def _hides_its_client(request: Request, host: str, *, is_local: bool) -> bool:
    """Whether it came through a proxy that named no client, or that is not believed."""
    headers = request.headers
    if "x-forwarded-for" in headers:
        return host not in headers["x-forwarded-for"]
    # A browser names the page's own address, even where the proxy has rewritten Host.
    names = (headers.get(each, "localhost") for each in ("host", "origin"))
    is_afar = any(not re.search(r"localhost|127\.0\.0\.1|\[::1\]", each) for each in names)
    return any(each in headers for each in PROXY_HEADERS) or (is_local and is_afar)
