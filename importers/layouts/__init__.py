"""How particular dictionaries lay out an article. Each is recognised here, and imported only when it is used."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import Any

from ..articles import Layout
from . import generic


def _lazy(name: str, lang: str, signs: str, module: str, parse: str = "parse") -> Layout:
    @cache
    def function(name: str) -> Callable[[Any], Iterable[Any]]:
        found: Callable[[Any], Iterable[Any]] = getattr(import_module(f".{module}", __name__), name)
        return found

    return Layout(
        name, lambda article, _: function(parse)(article), lang, signs, lambda lines: function("gather")(lines)
    )


_ASPECT = r"(?:не)?сов\."
_STRESSED = "\u0301"

# Name, language, and signs, with an example of each. The more particular come first: Ozhegov has MAS's signs too.
LAYOUTS = (
    # Abate \A*bate"\
    _lazy("gcide", "en", r"\A.{1,80} \\[^\\\n]{1,80}\\|\[1913 Webster\]", "gcide"),
    # (a-ba-tr') v. a.
    _lazy("littre", "fr", r"\A.{0,60}\([^()\n]{1,300}\),? (?:v\. (?:a|n|réfl)\.|s\. [mf]\.)", "littre"),
    # мыть|||||очищать водой||
    _lazy("ozhegov-pipe", "ru", r"\A[а-яё-]+\|(?:[^|\n]*\|){6}[^|\n]*(?:\n|\Z)", "ozhegov_pipe"),
    # МЫТЬ, разг. драить.
    _lazy(
        "babenko-synonyms",
        "ru",
        rf"\A(?:Глаголы|Имена существительные)\W*\Z|\A[А-ЯЁ{_STRESSED}/]{{3,}}[а-я -]*,(?! см\.)(?: [а-я]+\.)? "
        rf"[а-яё{_STRESSED}/]+(?:ть|ти|чь|ся|сь)\b{_STRESSED}?[^;\dА-Я]*\.(?:\n|\Z)",
        "babenko_synonyms",
    ),
    # ; син. стирать [impf. to wash]
    _lazy("babenko-verbs", "ru", r"\[(?:impf|pf)\. |[;.] [сc]ин\. [а-я]", "russian", "babenko"),
    # ·несовер.
    _lazy("ushakov", "ru", r"совер\.[ ,)]|·знач", "russian", "ushakov"),
    # ; нсв.
    _lazy("kuznetsov", "ru", r"[;,] н?св\.|\d зн\.\)", "russian", "kuznetsov"),
    # || сов. вымыть,
    _lazy(
        "ozhegov",
        "ru",
        rf"(?:\|\||II) (?:{_ASPECT}|сущ\.) [а-яё{_STRESSED}]+,|; {_ASPECT}.*о-н\.",
        "russian",
        "ozhegov",
    ),
    # I несов. перех.
    _lazy(
        "efremova",
        "ru",
        rf"(?m)^(?:[а-яё]+ )?(?:[-—] )?(?:[IV]+ |\d\. )?{_ASPECT} (?:и {_ASPECT} )?(?:не)?перех\.",
        "russian",
        "efremova",
    ),
    # мою, моешь; несов., перех.
    _lazy("mas", "ru", rf"[;,] {_ASPECT}(?! к )|шь(?:ся)?\.\s+(?:Нес|С)ов\. к ", "russian", "mas"),
    _lazy("russian", "ru", "", "russian", "generic"),
    Layout("ruwordnet", generic.parse, "ru"),
    Layout("ruthes", generic.parse, "ru"),
    Layout("plain", generic.parse),
    Layout("generic", generic.parse),
)
