def book(spec, ctx):
    ctx.claim(f"wheel {spec['day']}")
    return f"Booked for **{spec['day']}**."
