"""Prints the diagram for docs/architecture.md: `python -m tests.phase_diagram`."""

from collections import defaultdict

from towpath.core.model.transitions import TRANSITIONS


def diagram():
    events = defaultdict(list)
    for (phase, event), following in TRANSITIONS.items():
        if following != phase:
            events[phase, following].append(event)
    arrows = [f"    {a} --> {b}: {', '.join(names)}\n" for (a, b), names in events.items()]
    return "".join(["stateDiagram-v2\n", "    [*] --> idle\n", *arrows])


if __name__ == "__main__":
    print(diagram(), end="")
