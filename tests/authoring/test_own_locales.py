import pytest

import towpath
from towpath.authoring.own_locales import lacking

pytestmark = pytest.mark.anyio

APP = """
name: مطعم
languages: [ar, en]
tasks:
  book:
    about: {ar: حجز طاولة, en: Book a table}
    examples: {ar: [أريد حجز طاولة, هل لديكم طاولة الليلة], en: [I'd like a table]}
    slots:
      guests: {type: integer, ask: {ar: كم عدد الأشخاص؟, en: How many?}}
      day: {type: date, label: {ar: اليوم, en: Day}}
  order:
    about: {ar: طلب توصيل طعام, en: Order a delivery}
"""
PHRASES = """
phrases:
  saved: تم الحفظ.
  option: {true: نعم, false: لا, confirm: تأكيد}
"""


@pytest.fixture
def with_locale(write_app):
    def write(language, app=APP, **files):
        (folder := write_app(app) / "locales" / language).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / f"{name}.yaml").write_text(text, "utf-8")
        return towpath.load(folder.parent.parent)

    return write


async def test_a_language_of_phrases_alone_works_by_meaning_digits_and_its_own_yes(
    visit, with_locale
):
    visitor = await visit(with_locale("ar", phrases=PHRASES))
    await visitor.say("أود أن أحجز طاولة من فضلك")
    assert visitor.question.stem == "كم عدد الأشخاص؟"
    await visitor.say("٤", "12 أبريل")
    assert dict(visitor.spec) == {"guests": 4, "day": "2027-04-12"}
    assert visitor.question.options[0].label == "تأكيد"
    await visitor.say("نعم")
    assert (visitor.phase, visitor.message.text) == ("completed", "تم الحفظ.")


async def test_with_no_word_lists_a_value_among_other_words_is_asked_about(visit, with_locale):
    visitor = await visit(with_locale("ar", phrases=PHRASES))
    await visitor.say("أريد حجز طاولة", "4", "ليس 12 أبريل")
    assert "day" not in visitor.spec


async def test_an_llm_reads_a_language_of_phrases_alone(visit, with_locale, llm):
    values = [
        {"slot": "guests", "value": 4, "quote": "لأربعة أشخاص"},
        {"slot": "day", "value": "2027-03-09", "quote": "غدا"},
    ]
    request = {"task": "book", "confidence": 0.95, "values": values}
    llm.script += [{"act": "request", "requests": [request]}]
    models = towpath.Models("m", url=llm.url)
    visitor = await visit(with_locale("ar", phrases=PHRASES), models=models, encoder="none")
    await visitor.say("أريد طاولة لأربعة أشخاص غدا")
    assert dict(visitor.spec) == {"guests": 4, "day": "2027-03-09"}


async def test_a_phrase_is_changed_for_its_own_app_alone(visit, with_locale):
    app = "name: A\ntasks: {book: {about: Book a table}}"
    own = with_locale("en", app, phrases="phrases: {option: {confirm: Book it}}")
    plain = towpath.define("B", [])
    await (visitor := await visit(own, encoder="none")).say("Book a table")
    assert [each.label for each in visitor.question.options] == ["Book it", "Discard"]
    assert towpath.locales.of(plain).voice.say("option.confirm") == "Confirm"


def test_check_lists_what_a_locale_lacks(with_locale):
    told = "\n".join(lacking(with_locale("ar", phrases=PHRASES)))
    assert (
        "option.cancel" in told
        and "placeholder" in told
        and "book.day" in told
        and "no words.yaml" in told
    )
    assert "option.confirm" not in told


@pytest.mark.parametrize(
    ("name", "text", "mistake"),
    [
        ("phrases", "phrases:\n  optoin: {}", r"phrases.yaml:2: .*Did you mean 'option'"),
        ("phrases", "phrases: {noted: 'Ok {valeu}'}", r"no \{valeu\} here. .* has \{value\}"),
        ("phrases", "phrases: {noted: 'Ok {value.real}'}", r"no \{value.real\}"),
        ("phrases", "phrases: {noted: 'Ok {value'}", "brace is not closed"),
        ("phrases", "phrases: [a]", "should be `key: value` pairs"),
        ("phrases", "stems: {rules: [{say: '{thing}?'}]}", r"no \{thing\}"),
        ("words", "lists:\n  polite: ['(a']", "words.yaml:2: .*no regular expression"),
        ("grammar", "more: {date: ['<nothing>']}", "no part, table or list 'nothing'"),
        ("profile", "stemmer: klingon", "Choose from: arabic"),
        ("profile", "reranker: some/model", "Copy `reranker`"),
        ("profile", "spaced: perhaps", "valid boolean"),
    ],
)
def test_a_mistake_in_a_locale_is_named(with_locale, name, text, mistake):
    with pytest.raises(towpath.AppError, match=mistake):
        with_locale("ar", **{name: text})


def test_a_language_with_no_folder_says_how_to_add_one(write_app):
    with pytest.raises(towpath.AppError, match="locales/nl/phrases"):
        towpath.load(write_app("name: A\nlanguages: [nl]"))
