def cranes(spec, ctx):
    return ["small", "large"]


def is_free(spec, ctx):
    return None


def book(spec, ctx):
    return "Booked."


def call_back(spec, ctx):
    return None
