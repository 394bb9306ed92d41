"""Roles and their waypoints, as app.yaml and a code's overrides write them."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePath

from towpath import locales
from towpath.authoring.schema.app_yaml import AppSection, RoleSection, TermsSection, WaypointSection
from towpath.authoring.schema.mistakes import Path, Report, suggest
from towpath.core.model.access import EVERYONE, Role, Terms, Waypoint
from towpath.core.model.text import pick
from towpath.locales import scope

MOST_WAYPOINTS = 100


def compile_roles(section: AppSection, report: Report) -> dict[str, Role]:
    roles = {name: _role(name, each, section, report) for name, each in section.roles.items()}
    for name in [name for name, role in roles.items() if role.public][1:]:
        report.add(("roles", name, "public"), "Only one role can be public. Give this one a code.")
    return roles or {EVERYONE.name: EVERYONE}


def lines(section: AppSection, report: Report) -> dict[tuple[str, ...], int | None]:
    found: dict[tuple[str, ...], int | None] = {}
    for name, role in section.roles.items():
        found[name,] = report.line_of(("roles", name, "reads"))
        for index, waypoint in enumerate(role.waypoints):
            found[name, waypoint.id] = report.line_of(("roles", name, "waypoints", index))
    return found


def compile_terms(section: TermsSection, tasks: Collection[str], report: Report) -> Terms:
    return Terms(
        prompt=section.prompt or "",
        starters=tuple(section.starters),
        waypoints=tuple(_waypoints(section.waypoints, tasks, ("waypoints",), report)),
        require_ghost_evidence=section.require_ghost_evidence,
    )


def _role(name: str, section: RoleSection, app: AppSection, report: Report) -> Role:
    path = ("roles", name)
    for index, task in enumerate(section.tasks or ()):
        _check_task(task, app.tasks, (*path, "tasks", index), report)
    for index, each in enumerate(section.reads):
        if re.search(r"[{}]|\.\.", each):
            report.add((*path, "reads", index), "A glob has only *, ** and ?, within the corpus.")
    # A path from the app's folder is a likely slip, and must not fail to withhold.
    inside = f"{PurePath(app.corpus or '').name}/"
    reads = [each.replace("\\", "/") for each in section.reads]
    reads += [
        f"!{each[1:].removeprefix(inside)}" for each in reads if each.startswith(f"!{inside}")
    ]
    return Role(
        name=name,
        public=section.public,
        persona=pick(section.persona, ""),
        tone=tuple(section.tone),
        forbidden=tuple(section.forbidden),
        reads=tuple(reads),
        skips_private=section.public and "reads" not in section.model_fields_set,
        tasks=None if section.tasks is None else tuple(section.tasks),
        waypoints=tuple(_waypoints(section.waypoints, app.tasks, (*path, "waypoints"), report)),
        require_ghost_evidence=section.require_ghost_evidence,
        cooldown=section.cooldown,
        hold_out=section.hold_out,
        greeting=section.greeting,
        starters=tuple(section.starters),
    )


def _waypoints(
    sections: Sequence[WaypointSection], tasks: Collection[str], path: Path, report: Report
) -> Iterator[Waypoint]:
    if len(sections) > MOST_WAYPOINTS:
        report.add(path, f"There are {len(sections)} waypoints, and the limit is {MOST_WAYPOINTS}.")
    for index, section in enumerate(sections[:MOST_WAYPOINTS]):
        if any(each.id == section.id for each in sections[:index]):
            report.add((*path, index, "id"), f"'{section.id}' is listed twice. Rename one.")
        if section.task:
            _check_task(section.task, tasks, (*path, index, "task"), report)
        for line in section.say:
            if len(line) > (
                limit := (scope.language_of(line) or locales.named()).phrasebook.ghost_limit
            ):
                report.add((*path, index, "say"), f"A ghost has at most {limit} characters.")
        yield Waypoint(**dict(section))


def _check_task(name: str, tasks: Collection[str], path: Path, report: Report) -> None:
    if name not in tasks and not report.left_out(("tasks", name)):
        report.add(path, f"There is no task '{name}'. {suggest(name, tasks)}")
