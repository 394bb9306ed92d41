"""Whom a request is from, for the rate limits."""

import ipaddress

from fastapi import Request

PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
IPV6_SUBSCRIBER = 64


def client_of(request: Request) -> str | None:
    """None for a direct client on loopback, who is the owner."""
    host = request.client.host if request.client else "unknown"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host or "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback and not any(each in request.headers for each in PROXY_HEADERS):
        return None
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), IPV6_SUBSCRIBER), strict=False))
    return str(address)
