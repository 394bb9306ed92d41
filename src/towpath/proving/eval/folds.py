"""Cross-validation: each of an app's examples is tried on the app without it."""

from collections.abc import Iterator
from dataclasses import replace

from towpath.core.model.app import App
from towpath.proving.eval.cases import Case

FOLDS = 5


def folds(app: App) -> Iterator[tuple[App, list[Case]]]:
    for fold in range(FOLDS):
        cases = [
            Case(example.text, name, example.slots or None, f"tasks.{name}")
            for name, task in app.tasks.items()
            # With nothing that stands, a change or a cancellation cannot begin.
            if not task.amends
            for example in task.examples[fold::FOLDS]
        ]
        cases += [
            Case(text, None, None, f"unsupported.{name}")
            for name, kind in app.unsupported.items()
            for text in kind.examples[fold::FOLDS]
        ]
        if cases:
            yield _without(app, {case.text for case in cases}), cases


def _without(app: App, texts: set[str]) -> App:
    """Also without what an LLM wrote for the tasks, since it was shown their examples."""
    tasks = {
        name: replace(task, examples=tuple(e for e in task.examples if e.text not in texts))
        for name, task in app.tasks.items()
    }
    kinds = {
        name: replace(kind, examples=left)
        for name, kind in app.unsupported.items()
        if (left := tuple(text for text in kind.examples if text not in texts))
    }
    return replace(app, tasks=tasks, unsupported=kinds, wordings=replace(app.wordings, tasks={}))
