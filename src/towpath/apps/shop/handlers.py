"""The functions that app.yaml names. Each finds the customer by `ctx.visitor`, never by a slot."""

from pathlib import Path

from ruamel.yaml import YAML

from towpath import Context, Figures, Reopen, Result, Spec, Table

from .store import Order, Product, Store, opened

TEXTS = YAML(typ="safe", pure=True).load(Path(__file__).with_name("texts.yaml"))


def products(spec: Spec, ctx: Context) -> dict[str, str]:
    with opened() as store:
        return {each.id: _name(ctx, each) for each in store.products().values()}


def orders(spec: Spec, ctx: Context) -> dict[str, str]:
    with opened() as store:
        if not (own := store.orders(_customer(ctx))):
            raise Reopen("order", _say(ctx, "no_orders"))
        return {str(each.number): _label(ctx, store, each) for each in own}


def delivered_orders(spec: Spec, ctx: Context) -> dict[str, str]:
    with opened() as store:
        if not (own := [e for e in store.orders(_customer(ctx)) if e.status == "delivered"]):
            raise Reopen("order", _say(ctx, "none_delivered"))
        return {str(each.number): _label(ctx, store, each) for each in own}


def delivered_products(spec: Spec, ctx: Context) -> dict[str, object]:
    with opened() as store:
        names = {
            each: _name(ctx, store.products()[each]) for each in _numbered(store, spec, ctx).lines
        }
    # "The plate is cracked" names a side plate, if that is the only plate in the order.
    noun = TEXTS["noun"][ctx.language]
    return {id: {"label": name, "synonyms": [name.split()[noun]]} for id, name in names.items()}


def not_yet_sent(spec: Spec, ctx: Context) -> None:
    with opened() as store:
        _still_here(ctx, store, spec)


def can_be_packed(spec: Spec, ctx: Context) -> dict[str, str]:
    """A change has this check too, and what its order holds already counts as in stock."""
    with opened() as store:
        _check_stock(ctx, store, spec, _still_here(ctx, store, spec))
        known = store.products()
    return {"total": _pounds(sum(known[id].pence * count for id, count in _lines(spec).items()))}


def place(spec: Spec, ctx: Context) -> Result:
    """Also for a change, whose spec has the whole order as it is to be."""
    key = spec.previous.key if spec.previous else ctx.key
    assert key
    with opened() as store:
        # The stock may have gone since the check. On a retry, the order is there already.
        _check_stock(ctx, store, spec, _still_here(ctx, store, spec) or store.order(key))
        order = store.put(key, _customer(ctx), spec["address"], _lines(spec))
        done = _say(ctx, "changed" if spec.previous else "placed", order)
        return Result(done, _bill(ctx, store, order), _say(ctx, "reference", order))


def track(spec: Spec, ctx: Context) -> Result:
    with opened() as store:
        order = _numbered(store, spec, ctx)
        return Result(_say(ctx, "tracked", order), _bill(ctx, store, order))


def cancel(spec: Spec, ctx: Context) -> str:
    with opened() as store:
        order = _still_here(ctx, store, spec, "cancelled")
        assert order
        store.set_status(order, "cancelled")
    return _say(ctx, "called_off", order)


def take_back(spec: Spec, ctx: Context) -> Result:
    assert ctx.key
    photo = ctx.file(spec["photo"]["id"]) if "photo" in spec else None
    with opened() as store:
        order, product = _numbered(store, spec, ctx), store.products()[spec["product"]]
        store.add_return(ctx.key, order.number, product.id, spec["reason"], photo)
    figures = {"return_reference": ctx.key[:6].upper(), "refund": _pounds(product.pence)}
    shown = Figures({_say(ctx, name): each for name, each in figures.items()})
    return Result(_say(ctx, "taken_back"), [shown])


def _say(ctx: Context, text: str, order: Order | None = None, **words: object) -> str:
    if order:
        words |= {"number": order.number, "status": _say(ctx, order.status)}
    return str(TEXTS[text][ctx.language].format(**words))


def _name(ctx: Context, product: Product) -> str:
    return str(TEXTS["products"].get(product.id, {}).get(ctx.language, product.name))


def _customer(ctx: Context) -> str:
    assert ctx.visitor
    return str(ctx.visitor["sub"])


def _numbered(store: Store, spec: Spec, ctx: Context) -> Order:
    return next(each for each in store.orders(_customer(ctx)) if str(each.number) == spec["order"])


def _still_here(ctx: Context, store: Store, spec: Spec, *also: str) -> Order | None:
    """The order that is being changed or cancelled, if there is one."""
    if spec.previous is None:
        return None
    if (order := store.order(spec.previous.key or "")) is None:
        raise Reopen("order", _say(ctx, "gone"))
    if order.status not in ("packing", *also):
        raise Reopen("order", _say(ctx, "too_late", order))
    return order


def _check_stock(ctx: Context, store: Store, spec: Spec, held: Order | None) -> None:
    known = store.products()
    for id, quantity in _lines(spec).items():
        if quantity > (left := known[id].stock + (held.lines.get(id, 0) if held else 0)):
            text, name = "few_left" if left else "none_left", _name(ctx, known[id])
            raise Reopen("items", _say(ctx, text, name=name, left=left))


def _lines(spec: Spec) -> dict[str, int]:
    return {line["product"]: line["quantity"] for line in spec["items"]}


def _label(ctx: Context, store: Store, order: Order) -> str:
    known = store.products()
    return f"{order.number}: " + ", ".join(_name(ctx, known[each]) for each in order.lines)


def _bill(ctx: Context, store: Store, order: Order) -> list[Table]:
    known = store.products()
    rows = [(_name(ctx, known[id]), n, n * known[id].pence) for id, n in order.lines.items()]
    total = (_say(ctx, "total"), None, sum(pence for *_, pence in rows))
    shown = [[name, count, _pounds(pence)] for name, count, pence in (*rows, total)]
    return [Table([_say(ctx, each) for each in ("item", "quantity", "price")], shown)]


def _pounds(pence: int) -> str:
    return f"£{pence / 100:,.2f}"
