"""Which of a few languages a text is in. Its model is loaded only if two must be told apart."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from towpath.locales import Locale

LONGEST = 2000


def likeliest(text: str, among: Sequence[Locale]) -> tuple[Locale, float]:
    """With how likely it is. Of those that are level, the first."""
    if len(among) == 1:
        return among[0], 1
    odds = _odds(text[:LONGEST], tuple(each.language for each in among))
    best = max(among, key=lambda each: odds.get(each.language, 0))
    return best, odds.get(best.language, 0)


@lru_cache(maxsize=1024)
def _odds(text: str, languages: tuple[str, ...]) -> dict[str, float]:
    model = _model(frozenset(languages))
    return dict(model.rank(text)) if model else {}


@cache
def _model(languages: frozenset[str]) -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    if not (known := languages & {*model.nb_classes}):
        return None
    model.set_languages(sorted(known))
    return model
