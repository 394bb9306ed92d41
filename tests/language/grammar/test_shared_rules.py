"""The rules of locales/shared/grammar.yaml, through the languages that fill in its words."""

import pytest

from tests.visitor import NOW
from towpath import locales
from towpath.language import grammar
from towpath.language.grammar import quantities
from towpath.language.text.lexicon import fold
from towpath.locales import scope

CASES = {
    "es": {
        "mañana por la mañana": ["2027-03-09"],
        "manana a las 9 de la manana": ["2027-03-09", "09:00"],
        "esta mañana": ["2027-03-08"],
        "a las ocho menos cuarto de la noche": ["19:45"],
        "el próximo viernes": ["2027-03-12 2027-03-19"],
        "el jueves de la próxima semana": ["2027-03-18"],
        "12/04": ["2027-04-12"],
        "del 4 al 7 de junio": ["2027-06-04", "2027-06-07"],
        "para las 3 personas": ["3.0"],
        "2,5": ["2.5"],
        "1.250 euros": ["1250.0"],
        "1,250": [""],
        "veintidos": ["22.0"],
        "dos millones": ["2000000.0"],
        "el mar": [],
    },
    "de": {
        "halb drei": ["02:30 14:30"],
        "Freitagabend um halb 8": ["2027-03-12", "19:30"],
        "fünf vor halb vier nachmittags": ["15:25"],
        "guten Morgen": [],
        "morgen um 15.30 Uhr": ["2027-03-09", "15:30"],
        "am 12.4.": ["2027-04-12"],
        "am dritten Maerz 2028": ["2028-03-03"],
        "der 2. Termin": ["2.0"],
        "zweihundertfuenfzig": ["250.0"],
        "zu viert": ["4"],
        "um halb drei zwei Räder": ["02:30 14:30", "2.0"],
        "ja so.": [],
    },
    "fr": {
        "dans quinze jours": ["2027-03-22"],
        "aujourd’hui à 15h30": ["2027-03-08", "15:30"],
        "cet après-midi": ["2027-03-08"],
        "midi moins le quart": ["11:45"],
        "vendredi en huit": ["2027-03-19"],
        "le 1er aout": ["2027-08-01"],
        "quatre-vingt-dix-sept": ["97.0"],
        "1 250,50 €": ["1250.5"],
        "20h 4 personnes": ["20:00", "4.0"],
        "pendant 2 heures": ["2.0"],
    },
    "nl": {"12 maart om 15:30": ["2027-03-12", "15:30"], "vrijdag 2,5": ["2027-03-12", "2.5"]},
}


@pytest.mark.parametrize(
    ("language", "text"), [(language, text) for language in CASES for text in CASES[language]]
)
def test_a_local_habit_is_read(language, text):
    with scope.serving([locales.named(language)]):
        found = grammar.find(text, fold(text), grammar.Setting(NOW))
    assert [" ".join(map(str, each.readings)) for each in found] == CASES[language][text]


@pytest.mark.parametrize(
    ("language", "text", "unit", "amount"),
    [
        ("es", "una hora y media", "minute", 90),
        ("en", "2.4kg", "gram", 2400),
        ("es", "medio kilo", "gram", 500),
        ("de", "anderthalb Stunden", "minute", 90),
        ("de", "ein halbes Pfund", "gram", 250),
        ("fr", "une demi-heure", "minute", 30),
        ("fr", "1h30", "minute", 90),
        ("fr", "2,5 kg", "gram", 2500),
    ],
)
def test_an_amount_is_converted(language, text, unit, amount):
    with scope.serving([locales.named(language)]):
        found = quantities.find(fold(text), grammar.Setting(NOW), unit, asked=True)
        assert [each.readings for each in found] == [(amount,)]
