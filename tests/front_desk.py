"""A small shop with signed-in customers, and the tokens that its site would sign."""

import time

import jwt

SECRET = "a secret of at least thirty-two bytes"
APP = """
name: Tea Shop
roles:
  visitor: {public: true}
  trade: {}
tasks:
  track:
    about: Track an order
    examples: [Where is my order, Has my parcel shipped]
    signed_in: true
    read_only: true
    slots:
      order: {options: orders}
    action: track
  taste:
    about: Book a tasting
    examples: [Book me a tasting, I would like to come to a tasting]
    slots:
      email: {type: email, from_visitor: email}
      day: date
"""
HANDLERS = """
from towpath import Reopen

ORDERS = {"ada": ["A17"], "bob": ["B21", "B22"]}


def orders(spec, ctx):
    if ctx.visitor["sub"] not in ORDERS:
        raise Reopen("order", "You have not ordered anything yet.")
    return ORDERS[ctx.visitor["sub"]]


def track(spec, ctx):
    if (ctx.folder / "down").exists():
        raise OSError("down")
    return f"Order {spec['order']} of {ctx.visitor['sub']} is on its way."
"""


def token(sub, secret=SECRET, algorithm="HS256", **claims):
    claims = {"sub": sub, "exp": time.time() + 600, **claims}
    return jwt.encode({k: v for k, v in claims.items() if v is not None}, secret, algorithm)
