"""Compiles a validated app section to an `App`. The folder and the Python form both end here."""

import inspect
import pathlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any
from zoneinfo import available_timezones

from babel import Locale, localedata

from towpath import locales
from towpath.authoring import own_locales
from towpath.authoring.compile import amendments, lines, roles
from towpath.authoring.compile.slots import (
    compile_slot,
    pattern_fault,
    with_conditions,
    written_item,
    written_items,
)
from towpath.authoring.schema import validate
from towpath.authoring.schema.app_yaml import (
    AppSection,
    ExampleSection,
    HandoffSection,
    InterviewSection,
    PhraseSection,
    SlotSection,
    TaskSection,
)
from towpath.authoring.schema.locations import languages_of_texts, listed
from towpath.authoring.schema.mistakes import Path, Report, suggest
from towpath.authoring.tables.compile import compile_table
from towpath.core.model.app import (
    ASK,
    GET_RESULT,
    MOST_EXAMPLES,
    Action,
    App,
    Email,
    Example,
    HandoffConfig,
    Limits,
    Site,
    Task,
    UnsupportedKind,
    Webhook,
    Widget,
)
from towpath.core.model.interview_api import Interview
from towpath.core.model.slots import Function, Slot
from towpath.core.model.spec import STANDING, Item, items
from towpath.core.model.text import fold, phrase_pattern
from towpath.core.narrow.questions import NONE_OF_THESE
from towpath.locales import scope

RESERVED_KINDS = ("forbidden", "unsupported", "handoff", "unanswered")

Handlers = Mapping[str, Any] | None
"""The names in handlers.py, or None if it could not be imported."""


def app_from(data: Any, handlers: Handlers, report: Report, folder: PurePath | None = None) -> App:
    """What an author may write depends on the app's languages, so those are read first."""
    named = _named_languages(data) or list(locales.UNNAMED)
    own = own_locales.read(pathlib.Path(folder), named, report.mistakes) if folder else {}
    spoken = [each for each in named if each in (*locales.LANGUAGES, *own)] or locales.UNNAMED
    for language in (each for each in named if each not in spoken and folder):
        if localedata.exists(language):
            # Each text in that language would be a further mistake, so this is the only one told.
            hint = own_locales.hint(pathlib.Path(folder or "."), language)
            report.add(("languages",), f"Towpath does not speak '{language}'. {hint}")
            report.close()
    with scope.serving([locales.named(each, own.get(each)) for each in spoken]):
        written_in = dict(languages_of_texts(data))
        with scope.within(replace(scope.current(), written_in=written_in)):
            section = validate.validate(AppSection, data, report)
            app = _compile(section, handlers, report, folder)
    return replace(app, own_locales=own, written_in=written_in)


def _named_languages(data: Any) -> list[str]:
    keys = data.items() if isinstance(data, Mapping) else ()
    written = next((value for key, value in keys if key.lower() == "languages"), None)
    return [_language(str(each)) for each in listed(written)]


def _language(tag: str) -> str:
    return re.split("[-_]", tag.strip().lower())[0]


def _compile(
    section: AppSection, handlers: Handlers, report: Report, folder: PurePath | None
) -> App:
    tasks = {
        name: _task(name, task, handlers, pathlib.Path(folder or "."), report)
        for name, task in section.tasks.items()
    }
    tasks = {
        name: _with_examples(amendments.tied(task, tasks, report), section.tasks[name], report)
        for name, task in tasks.items()
    }
    for name, task in section.tasks.items():
        if fault := _otherwise_fault(name, task, section, report):
            report.add(("tasks", name, "otherwise"), fault)
    for kind, declined in section.unsupported.items():
        if kind in RESERVED_KINDS or kind in tasks:
            report.add(("unsupported", kind), "This name is taken. Choose another.")
        elif not declined.examples and not report.has_under(("unsupported", kind)):
            report.add(("unsupported", kind), "Add `examples`, so that it can be recognised.")
    examples = sum(len(task.examples) for task in tasks.values())
    examples += sum(len(kind.examples) for kind in section.unsupported.values())
    if examples > MOST_EXAMPLES:
        message = f"There are {examples} examples, and the limit is {MOST_EXAMPLES}. Ten a task do."
        report.add(("tasks",), message)
    if section.site and not section.corpus:
        report.add(("site",), "Add `corpus: notes`, for the folder that its pages go into.")
    for name in (each for each in (ASK, GET_RESULT) if section.mcp and each in tasks):
        report.add(("tasks", name), "With `mcp`, this is the name of a tool. Choose another.")
    if section.timezone not in (zones := available_timezones()):
        hint = suggest(section.timezone, sorted(zones))
        report.add(("timezone",), f"'{section.timezone}' is not a time zone. {hint}")
    region = section.region and section.region.upper()
    if region and region not in Locale(locales.DEFAULT).territories:
        report.add(("region",), f"'{section.region}' is not a country code, such as US, GB or CN.")

    app = App(
        name=section.name,
        about=section.about,
        languages=_languages(section, report),
        greeting=section.greeting,
        contact=section.contact,
        handoff=_handoff(section.handoff, handlers, report) if section.handoff else None,
        limits=Limits(**dict(section.limits)),
        widget=Widget(tuple(section.widget.origins), section.widget.color),
        retention_days=section.retention_days,
        starters=tuple(section.starters or _first_examples(tasks)),
        tasks=tasks,
        unsupported={
            kind: UnsupportedKind(kind, tuple(declined.examples), declined.reply)
            for kind, declined in section.unsupported.items()
        },
        forbidden=tuple(_phrases(section.forbidden, ("forbidden",), report)),
        forbidden_reply=section.forbidden_reply,
        banned_claims=tuple(section.banned_claims),
        threshold=section.threshold,
        switching=section.switching,
        reword_clicks=section.reword_clicks,
        timezone=section.timezone,
        region=region,
        settings=section.settings,
        folder=folder,
        corpus=_corpus(section.corpus, pathlib.Path(folder or "."), report),
        site=Site(site.url, site.pages, tuple(site.skip)) if (site := section.site) else None,
        mcp=section.mcp,
        roles=roles.compile_roles(section, report),
        lines=roles.lines(section, report),
    )
    report.close()
    return app


def _corpus(written: str | None, folder: pathlib.Path, report: Report) -> pathlib.Path | None:
    if written is None:
        return None
    corpus = (folder / pathlib.Path(written.replace("\\", "/")).expanduser()).resolve()
    if not corpus.is_dir():
        report.add(("corpus",), f"There is no folder {corpus}. Name the one that holds the notes.")
    return corpus


def _languages(section: AppSection, report: Report) -> tuple[str, ...]:
    languages = [*map(_language, section.languages)]
    for index, language in enumerate(languages):
        if language not in scope.known() and not report.has_under(("languages", index)):
            hint = suggest(language, scope.known())
            report.add(("languages", index), f"Towpath does not speak '{language}'. {hint}")
    if languages:
        return tuple(dict.fromkeys(languages))
    written = [section.name, *(task.about for task in section.tasks.values())]
    first = scope.profile_of(" ".join(text.get("", "") for text in written)).language
    return tuple(sorted(locales.UNNAMED, key=lambda language: language != first))


def _first_examples(tasks: Mapping[str, Task]) -> Iterator[str]:
    for task in (each for each in tasks.values() if not each.amends):
        yield from {scope.language_of(e.text): e.text for e in reversed(task.examples)}.values()


def _handoff(section: HandoffSection, handlers: Handlers, report: Report) -> HandoffConfig:
    return HandoffConfig(
        actions=_actions(section.action, handlers, ("handoff", "action"), report),
        after_misses=section.after_misses,
        urgent=tuple(_phrases(section.urgent, ("handoff", "urgent"), report)),
        urgent_reply=section.urgent_reply,
    )


def _phrases(
    sections: Sequence[PhraseSection], path: Path, report: Report
) -> Iterator[re.Pattern[str]]:
    for index, section in enumerate(sections):
        if section.phrase:
            yield re.compile(phrase_pattern(section.phrase))
        if section.pattern and (fault := pattern_fault(section.pattern)):
            report.add((*path, index), fault)
        elif section.pattern:
            yield re.compile(section.pattern, re.IGNORECASE)


def _task(
    name: str, section: TaskSection, handlers: Handlers, folder: pathlib.Path, report: Report
) -> Task:
    path = ("tasks", name)
    if name == NONE_OF_THESE:
        report.add(path, "This name is taken by the option 'none of these'. Choose another.")
    lacks_an_action = not section.action and not report.has_under((*path, "action"))
    if section.read_only and (section.interview or lacks_an_action):
        report.add((*path, "read_only"), "Such a task needs an `action`, and has no `interview`.")
    slots = _slots(section.slots, handlers, (*path, "slots"), report)
    addresses = [each.name for each in slots.values() if each.type == "email" and not each.many]
    if isinstance(section.receipt, str) and section.receipt not in addresses:
        hint = suggest(section.receipt, addresses) if addresses else "Add one."
        report.add((*path, "receipt"), f"Write true, false, or a slot of the type email. {hint}")
    return Task(
        name=name,
        about=section.about,
        label=section.label or {key: text.rstrip(".。") for key, text in section.about.items()},
        slots=slots,
        check=_function(section.check, handlers, (*path, "check"), report),
        actions=_actions(section.action, handlers, (*path, "action"), report),
        interview=_interview(section.interview, handlers, folder, (*path, "interview"), report),
        otherwise=section.otherwise,
        receipt=section.receipt,
        signed_in=section.signed_in,
        read_only=section.read_only,
        changes=section.changes,
        cancels=section.cancels,
    )


def _with_examples(task: Task, section: TaskSection, report: Report) -> Task:
    """They come last, since a change may take its slots from another task."""
    slots = {
        name: slot for name, slot in task.slots.items() if not (task.amends and name == STANDING)
    }
    path = ("tasks", task.name)
    return replace(
        task,
        examples=tuple(_examples(section.examples, slots, (*path, "examples"), report)),
        follow_ups=tuple(_examples(section.follow_ups, slots, (*path, "follow_ups"), report)),
    )


def _slots(
    sections: Mapping[str, SlotSection], handlers: Handlers, path: Path, report: Report
) -> dict[str, Slot]:
    slots = {}
    for name, section in sections.items():
        at = (*path, name)
        lookup = _function(section.lookup, handlers, (*at, "options"), report)
        slots[name] = compile_slot(name, section, lookup, at, report)
        if section.slots:
            parts = _slots(section.slots, handlers, (*at, "slots"), report)
            slots[name] = lines.with_parts(slots[name], section, parts, at, report)
    return with_conditions(slots, sections, path, report)


def _interview(
    section: InterviewSection | None,
    handlers: Handlers,
    folder: pathlib.Path,
    path: Path,
    report: Report,
) -> Function | None:
    if section is None:
        return None
    if section.function:
        for key in sorted(section.model_fields_set - {"function"}):
            report.add((*path, key), "This is for a table, and not for a function. Remove one.")
        return _function(section.function, handlers, path, report)
    if section.table:
        return compile_table(section, folder, path, report)
    if not report.has_under(path):
        report.add(path, "This names no table. Add `table: NAME.csv`.")
    return None


def _otherwise_fault(name: str, task: TaskSection, app: AppSection, report: Report) -> str | None:
    if task.otherwise is None or report.left_out(("tasks", task.otherwise)):
        return None
    if task.interview is None and not report.has_under(("tasks", name, "interview")):
        return "This only follows an interview. Add `interview`, or remove this."
    if task.otherwise == name:
        return "A task cannot follow itself. Name another."
    if task.otherwise not in app.tasks:
        others = [other for other in app.tasks if other != name]
        return f"There is no task '{task.otherwise}'. {suggest(task.otherwise, others)}"
    return None


def _actions(
    named: list[Any], handlers: Handlers, path: Path, report: Report
) -> tuple[Action, ...]:
    found = (
        each if isinstance(each, Webhook | Email) else _function(each, handlers, path, report)
        for each in named
    )
    return tuple(filter(None, found))


def _function(named: Any, handlers: Handlers, path: Path, report: Report) -> Function | None:
    if named is None:
        return None
    if handlers is None:
        report.paths.append(path)
        return None
    function = (handlers or {}).get(named) if isinstance(named, str) else named
    if not callable(function):
        defined = [
            name
            for name, each in (handlers or {}).items()
            if inspect.isfunction(each) or (inspect.isclass(each) and Interview in each.__mro__[1:])
        ]
        hint = suggest(named, defined) if defined else f"Add `def {named}(spec, ctx):` there."
        report.add(path, f"handlers.py has no function '{named}'. {hint}")
        return None
    try:
        inspect.signature(function).bind("spec", "ctx")
    except (TypeError, ValueError):
        report.add(path, "The function must take two arguments. Define it with `(spec, ctx)`.")
    return function  # type: ignore[no-any-return]


def _examples(
    sections: Sequence[ExampleSection], slots: Mapping[str, Slot], path: Path, report: Report
) -> Iterator[Example]:
    for index, section in enumerate(sections):
        if report.has_under((*path, index, "text")):
            continue
        texts = list(section.text.values())
        values = {}
        for name, written in section.slots.items():
            at = (*path, index, "slots", name)
            if report.left_out((*path[:-1], "slots", name)):
                continue
            if name not in slots:
                report.add(at, f"The task has no such slot. {suggest(name, slots)}")
            elif slots[name].parts:
                # They need no training, so the label is only for the reader.
                continue
            elif not report.has_under((*path[:-1], "slots", name)):
                found = (
                    _example_item(slots[name], each, texts, at, report) for each in items(written)
                )
                values[name] = tuple(item for each in found for item in each)
        yield from (Example(text, values) for text in texts)


def _example_item(
    slot: Slot, written: Item, texts: Sequence[str], path: Path, report: Report
) -> tuple[Item, ...]:
    if slot.type in ("choice", "boolean") and (meant := written_item(slot, written)) is not None:
        return (meant,)
    if any(fold(str(written)) in fold(text) for text in texts):
        return (str(written),)
    if slot.type == "text":
        report.add(path, f"'{written}' is not in the example's text. Copy it as it stands there.")
        return ()
    return written_items(slot, written, path, report)
