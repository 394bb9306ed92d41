"""The shape of app.yaml. It loads the file, and it is published as JSON Schema for editors."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import PurePath
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from towpath.authoring.schema import addresses
from towpath.authoring.schema.fields import (
    Actions,
    Bound,
    Function,
    Line,
    Lines,
    Shorthand,
    Text,
    Written,
    string,
)
from towpath.authoring.schema.locations import by_language, listed
from towpath.authoring.schema.mistakes import suggest
from towpath.authoring.schema.validate import Section
from towpath.authoring.schema.yaml_file import with_numbers
from towpath.core.model.app import MOST_PAGES, Limits, Site
from towpath.core.model.slots import SlotType, Tier
from towpath.locales import scope


def _lower(written: Any) -> Any:
    return written.strip().lower() if isinstance(written, str) else written


def _share(written: Any) -> Any:
    percent = re.fullmatch(r"(\d+(?:\.\d+)?) ?%", str(written))
    if percent and float(percent[1]) > 100:
        raise ValueError("This is at most 100%.")
    return float(percent[1]) / 100 if percent else written


def _days(written: Any) -> Any:
    return re.sub(r"(?i) ?d(?:ays?)?$", "", written) if isinstance(written, str) else written


def _switch(written: Any) -> Any:
    """A section that needs no keys is turned on by its name alone."""
    return None if written is False else {} if written in (None, True) else written


def _options(written: Any) -> Any:
    if not isinstance(written, list | tuple):
        return written
    options: dict[str, Any] = {}
    for item in written:
        entry = item if isinstance(item, Mapping) else {string(item): None}
        if repeated := options.keys() & entry.keys():
            raise ValueError(f"'{repeated.pop()}' is listed twice. Keep one of the two.")
        options |= entry
    return options


def _with_ids(written: Any) -> Any:
    """Waypoints may also be written by id, as tasks are."""
    if isinstance(written, Mapping) and all(isinstance(v, Mapping) for v in written.values()):
        return [{"id": key, **each} for key, each in written.items()]
    return [written] if isinstance(written, Mapping) else written


def _unbracketed(written: Any) -> Any:
    """Unquoted, the wiki link [[Prices]] is a list inside a list."""
    if not isinstance(written, list):
        return written
    return [
        part
        for each in written
        for part in (_unbracketed(each) if isinstance(each, list) else [each])
    ]


class OptionSection(Shorthand):
    """An option. A list alone gives its synonyms, and text alone its label."""

    label: Text = {}
    """With a label, the id is only recognised in an answer about this very slot."""
    synonyms: Lines = []

    @classmethod
    def expand(cls, written: Any) -> Any:
        if by_language(written) and not any(isinstance(v, list) for v in written.values()):
            return {"label": written}
        if by_language(written) or isinstance(written, list | tuple):
            return {"synonyms": written}
        return written if isinstance(written, Mapping) else {"label": written}


Options = Annotated[
    dict[str, OptionSection],
    BeforeValidator(_options, json_schema_input_type=dict[str, OptionSection] | list[Any] | str),
]


class SlotSection(Shorthand):
    """A value that a task needs. Text alone gives its type."""

    NULLABLE = ("default",)

    type: Annotated[SlotType | None, BeforeValidator(_lower)] = None
    """`text`, unless the slot has options."""
    tier: Annotated[Tier | None, BeforeValidator(_lower)] = None
    """`required`, unless the slot has a default."""
    label: Text = {}
    """Its name on the card."""
    about: Text = {}
    """What it holds."""
    ask: Text = {}
    """The question for it."""
    assumption: Text = {}
    """What the card says while it is assumed. `{value}` stands for the default."""
    cues: Lines = []
    """Other words that people use for the slot itself."""
    options: Options = {}
    """A list, ids with their synonyms, or the name of a function that looks them up."""
    lookup: Function = None
    """The long form of `options: name`."""
    many: bool = False
    """Whether it holds a list."""
    slots: dict[str, "SlotSection"] = {}
    """With `many`, it holds line items, and these are the slots of one line."""
    default: Written = None
    when: dict[str, Written] = {}
    """It applies only while each of these slots has the value, or one of the values, given."""
    min: Bound = None
    max: Bound = None
    pattern: str | None = None
    """A regular expression: the shape of a text, or of a choice that is not listed."""
    currency: str | None = None
    """For money: an ISO 4217 code. An amount in another currency is asked for again."""
    unit: str | None = None
    """For a number: a unit such as kg, cm or minutes. Other units of its kind are converted."""
    from_query: bool = False
    """It starts out as the words that asked for the task."""
    from_visitor: Line | None = None
    """It starts out as this claim of a signed-in visitor, such as `email`."""
    sensitive: bool = False
    """Its value is kept out of logs, traces and shared results."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        if isinstance(written, str):
            return {"type": written}
        options = written.get("options") if isinstance(written, Mapping) else None
        if isinstance(options, str) and "," in options:
            raise ValueError(f"Write the options as a list: [{options}].")
        if isinstance(options, str) or callable(options):
            return {**written, "options": None, "lookup": options}
        return written


class ExampleSection(Shorthand):
    """Something that a visitor might say. It may be text alone."""

    text: Text
    slots: dict[str, Written] = {}
    """Each value as it stands in the text, or the option, number or boolean that is meant."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, Mapping):
            return {"text": written}
        for key, value in written.items() if "text" not in written else ():
            if get_close_matches(key.lower(), cls.model_fields):
                break
            if isinstance(value, list) and key not in scope.known():
                raise ValueError(
                    f"'{key}' is not a language of this app. {suggest(key, scope.known())}"
                )
            if not isinstance(value, list):
                raise ValueError("This sentence holds a colon, so put it in quotes.")
        return written


Examples = Annotated[
    list[ExampleSection],
    BeforeValidator(listed, json_schema_input_type=list[ExampleSection] | dict[str, Any]),
]


class InterviewSection(Shorthand):
    """Finds which of many candidates fits. Text alone is a table, or a name in handlers.py."""

    table: Line | None = None
    """A CSV file with a row per case or candidate. Its first column names the candidate."""
    wording: Line | None = None
    """A YAML file with stems, labels and synonyms. NAME.yaml beside NAME.csv, unless set."""
    advice: Line | None = None
    """The column that says what to do about each candidate."""
    ignore: Lines = []
    """Columns that are not asked about."""
    sure: Annotated[float, Field(gt=0, le=1)] | None = None
    """No more is asked once the leader has this much support."""
    slip: Annotated[float, Field(ge=0, lt=1)] | None = None
    """The share of answers that are taken to be given at random."""
    decimal: Literal[".", ","] | None = None
    """The table's decimal mark, where its numbers could be read either way."""
    function: Function = None
    """The long form of `interview: name`."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        if callable(written) or (isinstance(written, str) and written.isidentifier()):
            return {"function": written}
        return {"table": written} if isinstance(written, str | PurePath) else written


class TaskSection(Section):
    about: Text
    """What the task does, as a visitor would put it."""
    label: Text = {}
    """Its name on buttons and cards, where `about` is too long."""
    examples: Examples = []
    """Ways to ask for the task."""
    follow_ups: Examples = []
    """Things said once it has begun."""
    slots: dict[str, SlotSection] = {}
    check: Function = None
    """Sees the whole spec before the card is shown, and may raise `Reopen`."""
    action: Actions = []
    """What a confirmed spec goes to: a function, {webhook: URL}, {email: ADDRESS}, or a list."""
    receipt: bool | str = True
    """Whether the visitor gets one by email, or the slot that holds the address for it."""
    interview: InterviewSection | None = None
    """Follows the card, or starts at once if the task has no slots."""
    otherwise: Line | None = None
    """The task that follows if the interview finds nothing, or its advice does not help."""
    signed_in: bool = False
    """It is only for a signed-in visitor. Others are asked to sign in."""
    read_only: bool = False
    """Its action only reads, so it runs with no card once its required slots are filled."""
    changes: Line | None = None
    """The task whose standing result it changes. With no slots, it has that task's."""
    cancels: Line | None = None
    """The task whose standing result it cancels."""


class DeclinedSection(Section):
    examples: Lines = []
    reply: Text = {}


class PhraseSection(Shorthand):
    """A phrase, or a regular expression over lower-case text."""

    phrase: str | None = None
    pattern: str | None = None

    @classmethod
    def expand(cls, written: Any) -> Any:
        return written if isinstance(written, Mapping) else {"phrase": string(written)}


Phrases = Annotated[
    list[PhraseSection],
    BeforeValidator(listed, json_schema_input_type=list[PhraseSection] | dict[str, Any]),
]


class HandoffSection(Section):
    """Takes a visitor's contact details, and passes the conversation to a person."""

    action: Actions = []
    """What gets the transcript: a function, {webhook: URL}, {email: ADDRESS}, or a list."""
    after_misses: Annotated[int, Field(ge=0)] = 3
    """A person is offered after this many messages in a row were not understood. 0 is never."""
    urgent: Phrases = []
    """A message with one of these is passed on at once."""
    urgent_reply: Text = {}
    """What such a visitor is told first."""


class LimitsSection(Section):
    turns: Annotated[int, Field(ge=1, le=10_000)] = Limits.turns
    """In one conversation."""
    turns_a_minute: Annotated[int, Field(ge=1)] = Limits.turns_a_minute
    """From one address."""
    conversations_a_minute: Annotated[int, Field(ge=1)] = Limits.conversations_a_minute
    """From one address."""
    files_mb: Annotated[int, Field(ge=1)] = Limits.files_mb
    """Of all visitors' files together."""
    receipts_a_day: Annotated[int, Field(ge=0)] = Limits.receipts_a_day
    """To addresses that no sign-in vouches for."""


class WidgetSection(Section):
    origins: Annotated[
        list[Annotated[Line, AfterValidator(addresses.origin)]],
        BeforeValidator(listed, json_schema_input_type=str | list[str]),
    ] = []
    """The sites that may show the chat, such as https://example.com. Loopback always may."""
    color: Annotated[str, BeforeValidator(addresses.color)] | None = None
    """The theme colour, such as "#0f766e"."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        if isinstance(written, Mapping) and "colour" in written:
            written = {"color" if key == "colour" else key: each for key, each in written.items()}
        if isinstance(written, Mapping) and written.get("color", "") is None:
            # Unquoted, #0f766e is a comment, which leaves the key blank.
            return {**written, "color": ""}
        return written


class SiteSection(Section):
    url: Annotated[Line, AfterValidator(addresses.site)]
    """Only the pages at or below it are fetched."""
    pages: Annotated[int, Field(ge=1, le=MOST_PAGES)] = Site.pages
    """The most addresses to fetch."""
    skip: Lines = []
    """Paths to leave out, such as /blog/*."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        return {"url": written} if isinstance(written, str) else written


class WaypointSection(Section):
    """A place that the owner wants visitors to reach."""

    id: Line
    about: Text
    """What a visitor who has been there knows, has seen or has done."""
    weight: Annotated[float, Field(ge=0, le=1e9)] = 1
    evidence: Annotated[Lines, BeforeValidator(_unbracketed)] = []
    """Notes by path, name or title, or with #heading one section. Citing one visits it."""
    task: Line | None = None
    """The task that fulfils it."""
    terminal: bool = False
    say: Lines = []
    """Ghosts in the owner's own words."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        if isinstance(written, Mapping) and "about" not in written and "description" in written:
            return {"about" if key == "description" else key: each for key, each in written.items()}
        return written


Waypoints = Annotated[list[WaypointSection], BeforeValidator(_with_ids)]


class RoleSection(Section):
    # Left blank, it must not mean everything.
    NULLABLE = ("reads",)

    public: bool = False
    """Whether it needs no code."""
    reads: Lines = ["**"]
    """Globs within the corpus. One that starts with ! withholds."""
    tasks: Lines | None = None
    """All, unless set."""
    waypoints: Waypoints = []
    require_ghost_evidence: bool = True
    """Whether a waypoint with no evidence is never suggested, unless it is terminal."""
    cooldown: Annotated[int, Field(ge=0, le=1000)] = 3
    """For how many replies a declined waypoint rests."""
    hold_out: Annotated[float, Field(ge=0, le=1), BeforeValidator(_share)] = 0
    """The share of conversations that get no ghost, so that the lift can be measured."""
    forbidden: Lines = []
    """Topics that no message, answer or ghost may name."""
    persona: Text = {}
    """Who an LLM speaks as."""
    tone: Lines = []
    greeting: Text = {}
    starters: Lines = []


class TermsSection(Section):
    """What an access code adds to its role."""

    prompt: Line | None = None
    starters: Lines = []
    waypoints: Waypoints = []
    require_ghost_evidence: bool | None = None


class AppSection(Section):
    """A Towpath app."""

    NULLABLE = ("handoff",)

    format: Annotated[int, Field(ge=1, le=1)] = 1
    """The version of this file's format."""
    name: Text
    about: Text = {}
    """One line under the name."""
    languages: Lines = []
    """The first is the default. All of Towpath's, unless set."""
    greeting: Text = {}
    """The first message, in Markdown. It lists the tasks, unless set."""
    starters: Lines = []
    """Openings that the page offers. The first example of each task, unless set."""
    contact: Text = {}
    """The reply to a visitor who asks for a person."""
    handoff: Annotated[
        HandoffSection | None,
        BeforeValidator(_switch, json_schema_input_type=HandoffSection | bool | None),
    ] = None
    widget: WidgetSection = WidgetSection()
    limits: LimitsSection = LimitsSection()
    retention_days: Annotated[float, Field(gt=0, le=36500), BeforeValidator(_days)] | None = None
    """A conversation is erased this long after its last message. Never, unless set."""
    corpus: Line | None = None
    """A folder of notes to answer from, relative to this file or absolute."""
    site: Annotated[
        SiteSection | None,
        BeforeValidator(lambda written: written, json_schema_input_type=SiteSection | str | None),
    ] = None
    """The website that `towpath sync` fetches notes from."""
    mcp: bool = False
    """Whether agents are served at /mcp."""
    roles: dict[str, RoleSection] = {}
    """With none, there is one public role that reads everything."""
    tasks: dict[str, TaskSection] = {}
    unsupported: dict[str, DeclinedSection] = {}
    """Kinds of request that the app knows and declines."""
    forbidden: Phrases = []
    """A message with one of these is refused before any model sees it."""
    forbidden_reply: Text = {}
    banned_claims: Lines = []
    """Phrases that a model's wording may never hold."""
    threshold: Annotated[float, Field(ge=0, le=1)] = 0.7
    """Under this confidence, the visitor is asked which task they mean."""
    switching: bool = True
    """Whether a draft may turn into another task. If not, that task waits."""
    reword_clicks: bool = False
    """Whether an LLM words the stem that follows a click in an interview."""
    timezone: str = "UTC"
    """For visitors whose own is not known."""
    region: str | None = None
    """A country code, for visitors whose own is not known. It settles 03/04 and phone numbers."""
    settings: Annotated[dict[str, Any], BeforeValidator(with_numbers)] = {}
    """Whatever the app's functions need. They read it as `ctx.settings`."""
