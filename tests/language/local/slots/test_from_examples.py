import pytest

pytestmark = pytest.mark.anyio

APP = """
name: Jukebox
tasks:
  play:
    about: Play a record
    examples:
      - {text: put on blue by joni mitchell, slots: {record: blue, artist: joni mitchell}}
      - {text: put on horses by patti smith, slots: {record: horses, artist: patti smith}}
      - text: play pink moon by nick drake softly
        slots: {record: pink moon, artist: nick drake, volume: quiet}
      - {text: play tapestry by carole king, slots: {record: tapestry, artist: carole king}}
    slots:
      record: {}
      artist: {}
      volume: {options: [quiet, loud], tier: optional}
  cancel:
    about: Cancel my subscription
    examples: [cancel, cancel it, I want to cancel]
"""


async def test_labelled_examples_teach_free_text_and_synonyms(visit, write_app):
    visitor = await visit(write_app(APP))
    await visitor.say("play harvest by neil young softly")
    assert dict(visitor.spec) == {"record": "harvest", "artist": "neil young", "volume": "quiet"}


async def test_when_idle_an_app_s_own_task_wins_over_a_built_in_word(visit, write_app):
    visitor = await visit(write_app(APP))
    await visitor.say("cancel")
    assert visitor.spec.task == "cancel"
    await visitor.say("never mind")
    assert visitor.phase == "idle"
