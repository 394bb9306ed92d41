"""Addresses and colours as owners write them. Each goes into a request, a header or a style."""

import re
from typing import Any

from email_validator import validate_email
from pydantic import AnyHttpUrl, ValidationError

ORIGIN = re.compile(r"(?:(https?)://)?((?:\*\.)?[\w.-]+)(?::(\d{1,5}|\*))?(/\S*)?", re.IGNORECASE)
USUAL_PORTS = {"http": "80", "https": "443"}


def url(written: str) -> str:
    try:
        return str(AnyHttpUrl(written))
    except ValidationError:
        raise ValueError(f"'{written}' is not a URL such as https://example.com/hook.") from None


def site(written: str) -> str:
    """People leave the scheme out."""
    try:
        found = AnyHttpUrl(written if "://" in written else f"https://{written.strip()}")
    except ValidationError:
        raise ValueError(f"'{written}' is not a site, such as https://example.com.") from None
    if found.username or found.password:
        raise ValueError("Only public pages are fetched, so give the site without a password.")
    return str(found)


def email(written: str) -> str:
    try:
        bare = written.removeprefix("mailto:")
        return validate_email(bare, test_environment=True, allow_display_name=True).normalized
    except ValueError:
        raise ValueError(f"'{written}' is not one address, such as desk@example.com.") from None


def origin(written: str) -> str:
    """In the form that a browser gives it. A page's address stands for its site."""
    if written == "*":
        return written
    if (match := ORIGIN.fullmatch(written)) is None:
        raise ValueError(f"'{written}' is not one site, such as https://example.com.")
    scheme, host, port = (match[1] or "https").lower(), match[2].lower(), match[3]
    suffix = "" if port in (None, USUAL_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{host.encode('idna').decode()}{suffix}"


def color(written: Any) -> str:
    if (match := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", str(written).lower())) is None:
        raise ValueError('This should be a hex colour in quotes, such as "#0f766e".')
    return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
