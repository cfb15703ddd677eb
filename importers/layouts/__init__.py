"""How particular dictionaries lay out an article. Each is recognised here, and imported only when it is used."""

from collections.abc import Iterable
from importlib import import_module

from lexgraph.model import Sense

from ..articles import Article, Item, Layout, LeftOut
from . import generic
from .lines import dashed


def _lazy(name: str, lang: str, signs: str, module: str, parse: str = "parse") -> Layout:
    def parse_(article: Article, lang: str) -> Iterable[Sense | LeftOut]:
        senses: Iterable[Sense | LeftOut] = getattr(import_module(f".{module}", __name__), parse)(article)
        return senses

    def gather(lines: Iterable[Article]) -> Iterable[Item]:
        items: Iterable[Item] = import_module(f".{module}", __name__).gather(lines)
        return items

    return Layout(name, parse_, lang, signs, gather)


# The more particular signs come first: Ozhegov and Babenko also have those of MAS.
LAYOUTS = (
    _lazy("gcide", "en", r"\A.{1,80} \\[^\\\n]{1,80}\\|\[1913 Webster\]", "gcide"),
    _lazy("littre", "fr", r"\A[^\n]{0,60}\([^()\n]{1,300}\),? (?:v\. (?:a|n|réfl)\.|s\. [mf]\.)", "littre"),
    _lazy("ozhegov-pipe", "ru", r"\A[^|\n]*(?:\|[^|\n]*){7}\Z(?<!\|\|\|\|\|\|\|)(?<![^|.!?)])", "ozhegov_pipe"),
    _lazy("babenko-verbs", "ru", r"\[(?:impf|pf)\. |[;.] [сc]ин\. [а-я]", "russian", "babenko"),
    _lazy("ushakov", "ru", r"совер\. |совер\.[,)]|·знач", "russian", "ushakov"),
    _lazy("kuznetsov", "ru", r"[;,] н?св\.|\d зн\.\)", "russian", "kuznetsov"),
    _lazy(
        "ozhegov",
        "ru",
        r"(?:\|\||II) (?:несов|сов|сущ|однокр)\. [а-яё\u0301]+,|сов\.[^|]{,200}о-н\.",
        "russian",
        "ozhegov",
    ),
    _lazy(
        "efremova",
        "ru",
        r"(?m)^(?:[а-яё]+ )?(?:[-—] )?(?:[IV]+ |\d\. )?(?:не)?сов\. (?:и (?:не)?сов\. )?(?:не)?перех\.(?:\n| |$)",
        "russian",
        "efremova",
    ),
    _lazy("mas", "ru", r"[;,] (?:не)?сов\.(?! к )|шь(?:ся)?\.\s+(?:Нес|С)ов\. к ", "russian", "mas"),
    _lazy(
        "babenko-synonyms",
        "ru",
        r"\A(?:Глаголы|Имена существительные)\W*\Z|\A[А-ЯЁ\u0301/]{3,}[а-я -]*,(?: [а-я]+\.)? (?!-)[а-яё\u0301/]{4,}[^;\d]*\.(?:\n|\Z)(?<![ \d].\.)",
        "babenko_synonyms",
    ),
    Layout("ruwordnet", generic.parse, "ru"),
    Layout("ruthes", generic.parse, "ru"),
    Layout("plain", generic.parse, gather=dashed),
    Layout("generic", generic.parse),
)
