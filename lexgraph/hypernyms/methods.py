"""The methods that find hypernyms, and their thresholds."""

from .. import languages
from ..errors import InputError
from ..model import Method

METHODS = ("ranker", "infs", "root-inf", "markers")

RANKER_THRESHOLD = dict.fromkeys(languages.CODES, 0.2) | {"en": 0.1, "ru": 0.27}
"""The ranker's usual thresholds. Each suits the gold standard that its language's scores are calibrated on."""


def threshold_of(method: Method, lang: str) -> float | None:
    """The score from which a method accepts a candidate; ``None`` where it accepts all."""
    if method.name not in METHODS:
        raise InputError(f"There is no method {method.name!r}. Choose one of: {', '.join(METHODS)}.")
    languages.check(lang)
    if method.threshold is not None or method.name != "ranker":
        return method.threshold
    return RANKER_THRESHOLD[lang]
