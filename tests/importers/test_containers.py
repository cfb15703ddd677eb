"""What each format's specification asks of a reader."""

import bz2
import gzip
import json
import lzma
import shutil
import struct

import pytest
from support import shared

from lexgraph.errors import InputError
from lexgraph.model import Reference
from lexgraph.pipeline.reading import read_dictionary

from .dictionaries import LAYOUTS, brief, dictd, stardict, write

DSL = r"""#NAME	"Проба"
#INDEX_LANGUAGE	"Russian"
#SOURCE_CODE_PAGE	"Cyrillic"
{{a comment
on two lines}}
(по)мыть(ся) {кого-л.}
	[m1][p]несов.[/p] [s]wash.wav[/s][/m]
	[m1]1. [trn]оч[']и[/']щать [[водой]] \[с мылом\] от грязи[/trn] [com]Образцов[/com][/m]
	[m2][ex]^~ руки[/m]
	@ мыть кости
	2. сплетничать
	@
	[m1]2. [p]см.[/p] <<стирать>>[/m]
"""


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "utf-8", "cp1251"])
def test_dsl(tmp_path, encoding):
    dictionary = read_dictionary(write(tmp_path / "a.dsl", DSL.replace("\n", "\r\n"), encoding))
    assert {sense.lemma for sense in dictionary.senses} == {"помыться", "помыть", "мыться", "мыть"}
    assert brief(dictionary)[-2:] == ["мыть 1 очищать [водой] [с мылом] от грязи", "мыть 2 >see стирать"]
    assert dictionary.senses[0].examples == ("Помыться руки",)


def test_dsl_in_english_and_french(tmp_path):
    english = (
        "walk\n\t[p]n[/p]\n\t1) a stroll\n\t[p]v[/p]\n\t1) to go on foot\n\t[ex]~ home[/ex]\n\t2) (law) to go free"
    )
    french = "laver (se)\n\t[p]v. pr.[/p] Fam. Nettoyer son corps.\nfoyer\n\t[p]n. m.[/p] Lieu du feu et de la vie."
    assert brief(read_dictionary(write(tmp_path / "a.dsl", english))) == ["walk 1 to go on foot", "walk 2 to go free"]
    french = french.replace("laver (se)", r"laver \(se\)")
    assert brief(read_dictionary(write(tmp_path / "b.dsl", french))) == ["se laver 1 Nettoyer son corps"]


def test_dsl_includes_stay_in_the_folder(tmp_path):
    folder = tmp_path / "in"
    (folder / "parts").mkdir(parents=True)
    outside = write(tmp_path / "outside.dsl", "брить\n\tсрезать волосы")
    (folder / "link.dsl").symlink_to(outside)
    write(folder / "parts" / "b.dsl", 'мыть\n\tочищать водой\n#INCLUDE "../a.dsl"')
    names = ["parts\\\\b.dsl", "parts\\b.dsl", "../outside.dsl", outside, "link.dsl", "C:\\\\a.dsl"]
    dictionary = read_dictionary(write(folder / "a.dsl", "".join(f'#INCLUDE "{name}"\n' for name in names)))
    assert brief(dictionary) == ["мыть 1 очищать водой"]
    assert ["outside the" in problem.cause for problem in dictionary.problems] == [False, False, True, True, True, True]


def test_stardict_with_typed_fields_and_wide_offsets(tmp_path):
    body = b"twO:k\0W" + struct.pack(">I", 3) + b"\0\1\2" + b"h<ol><li>to go on foot<li>to escort</ol>\0"
    path = stardict(tmp_path, [("walk", body), ("bad", b"m\xff\0")], "", "idxoffsetbits=64\n")
    for name in (path, tmp_path / "a.b.dict.dz", tmp_path / "a.b.idx", tmp_path):
        dictionary = read_dictionary(name)
        assert brief(dictionary) == ["walk 1 to go on foot", "walk 2 to escort"]
        assert [(problem.place, problem.lemma) for problem in dictionary.problems] == [("article 2 (bad)", "bad")]


@pytest.mark.parametrize(
    ("types", "body"),
    [
        ("tm", "wO:k\0to go on foot"),
        ("x", "<k>walk</k>\n<tr>wO:k</tr> <abr>v.</abr> to go on foot <ex>walk home</ex>"),
        ("w", "# to go on [[foot]]\n#: walk home"),
        ("g", "<b>1.</b> to go on foot"),
    ],
)
def test_stardict_text_types(tmp_path, types, body):
    assert brief(read_dictionary(stardict(tmp_path, [("walk", body)], types))) == ["walk 1 to go on foot"]


def test_a_missing_or_cut_companion(tmp_path):
    path = stardict(tmp_path, [("мыть", "очищать водой")])
    (tmp_path / "a.b.idx").write_bytes(b"word\0\0")
    with pytest.raises(InputError, match="idx is cut short"):
        read_dictionary(path)
    (tmp_path / "a.b.dict.dz").unlink()
    with pytest.raises(InputError, match=r"needs its \.dict file"):
        read_dictionary(path)


def test_dictd_takes_the_headword_that_the_article_repeats(tmp_path):
    path = dictd(tmp_path, [("walked", "walk\n  v. to go on foot")])
    lines = path.read_text().splitlines()
    write(path, "\n".join([*lines, lines[1].replace("walked", "walk"), "no numbers", "far\tZZ\tB"]))
    dictionary = read_dictionary(path)
    assert brief(dictionary) == ["walk 1 to go on foot"]
    assert [problem.place for problem in dictionary.problems] == ["a.index, line 4", "article 2 (far)"]


def test_xdxf(tmp_path):
    text = """<!DOCTYPE xdxf SYSTEM "absent.dtd"><xdxf lang_from="ENG" revision="34"><lexicon>
      <ar><k><opt>to </opt>stroll</k><def><tr>strol</tr>
        <def><gr><abbr>n.</abbr></gr><deftext>a slow walk</deftext></def>
        <def><gr>v. i.</gr>
          <def><co><abbr>dated</abbr></co><deftext>to <kref>walk</kref> slowly<co>(1600s)</co></deftext>
            <ex><ex_orig>They strolled.</ex_orig></ex><sr><kref type="hpr">walk</kref></sr></def>
          <def><deftext>to win easily</deftext></def></def></def></ar>
      <ar><def>no headword</def></ar></lexicon></xdxf>"""
    dictionary = read_dictionary(write(tmp_path / "a.xml", text))
    assert brief(dictionary) == ["stroll 1 to walk slowly", "stroll 2 to win easily"]
    first = dictionary.senses[0]
    assert (first.labels, first.examples, first.transitivity) == (("dated",), ("They strolled.",), "intransitive")
    assert first.references == (Reference("hypernym", "walk"),)
    assert [problem.place for problem in dictionary.problems] == ["line 8"]


def test_tei(tmp_path):
    text = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text xml:lang="fr"><body>
      <superEntry><form><orth>voler</orth></form>
        <entry n="1"><gramGrp><pos>v. i.</pos></gramGrp>
          <sense n="1"><usg>Zool.</usg><def>Se mouvoir dans l'air<pc>.</pc></def>
            <cit type="example"><quote>Il vole.</quote></cit><xr type="hypernymy"><ref>se mouvoir</ref></xr>
            <sense n="a"><def>Aller vite</def></sense></sense>
          <re><form><orth>voler bas</orth></form><sense><def>Manquer d'esprit</def></sense></re></entry>
        <entry n="2"><hom><gramGrp><pos>n. m.</pos></gramGrp><def>Le vol</def></hom>
          <hom><gramGrp><pos>v. t.</pos></gramGrp><sense><def>Prendre</def></sense></hom>
          <entry type="relatedEntry"><form><orth>voler la vedette</orth></form><def>Éclipser</def></entry></entry>
      </superEntry>
      <entry><form><orth>chiper</orth></form><pos>v</pos><xr><lbl>Voy.</lbl><ref>voler</ref></xr></entry>
      </body></text></TEI>"""
    dictionary = read_dictionary(write(tmp_path / "a.xml", text))
    assert brief(dictionary) == [
        "voler 1 Se mouvoir dans l'air",
        "voler 1.1 Aller vite",
        "voler 2 Prendre",
        "chiper 1 >see voler",
    ]
    first = dictionary.senses[0]
    assert (first.labels, first.examples, dictionary.senses[2].homonym) == (("Zool.",), ("Il vole.",), "2")
    assert first.references == (Reference("hypernym", "se mouvoir"),)


def test_lift(tmp_path):
    text = """<lift version="0.13">
      <entry id="e1"><lexical-unit><form lang="ru"><text>брести</text></form></lexical-unit>
        <sense><grammatical-info value="Verb"/><relation type="Generic" ref="s2"/>
          <definition><form lang="en"><text>to trudge</text></form>
            <form lang="ru"><text><span>идти</span>
              с трудом</text></form></definition>
          <subsense><gloss lang="ru"><text>тянуться</text></gloss></subsense></sense></entry>
      <entry id="e2"><lexical-unit><form lang="ru"><text>идти</text></form></lexical-unit>
        <sense id="s2"><gloss lang="ru"><text>двигаться</text></gloss></sense></entry></lift>"""
    dictionary = read_dictionary(write(tmp_path / "a.lift", text))
    assert brief(dictionary) == ["брести 1 идти с трудом", "брести 1.1 тянуться", "идти 1 двигаться"]
    assert dictionary.senses[0].references == (Reference("hypernym", "идти", "", ("1",)),)


def test_lmf(tmp_path):
    text = """<LexicalResource><Lexicon language="en">
      <LexicalEntry><Lemma writtenForm="go" partOfSpeech="v"/><Sense synset="b"/><Sense synset="a"/></LexicalEntry>
      <LexicalEntry><Lemma writtenForm="walk" partOfSpeech="v"/><Sense synset="c"/><Sense synset="x"/></LexicalEntry>
      <LexicalEntry><Lemma writtenForm="cat" partOfSpeech="n"/><Sense synset="n"/></LexicalEntry>
      <Synset id="a" partOfSpeech="v"><Definition>change place</Definition></Synset><Synset id="b"/>
      <Synset id="c"><Definition>go on foot</Definition><SynsetRelation relType="hypernym" target="a"/></Synset>
      </Lexicon></LexicalResource>"""
    dictionary = read_dictionary(write(tmp_path / "a.xml", text))
    assert brief(dictionary) == ["go 1", "go 2 change place", "walk 1 go on foot"]
    assert (dictionary.senses[2].row, dictionary.senses[2].references) == (
        "c",
        (Reference("hypernym", "go", "", ("2",)),),
    )
    assert [problem.lemma for problem in dictionary.problems] == ["walk"]


def test_ruthes(tmp_path):
    entries = [(1, "ИДТИ", "V"), (2, "ХОДЬБА", "N"), (3, "ВОЛОЧИТЬ НОГИ", "VG")]
    files = {
        "concepts": '<concept id="1"><gloss>движение пешком</gloss></concept><concept id="2"><gloss/></concept>',
        "text_entry": "".join(
            f'<entry id="{n}"><name>{w}</name><synt_type>{t}</synt_type></entry>' for n, w, t in entries
        ),
        "synonyms": "".join(f'<entry_rel concept_id="{c}" entry_id="{e}"/>' for c, e in [(1, 1), (1, 2), (2, 3)]),
        "relations": '<rel from="2" to="1" name="ВЫШЕ"/><rel from="1" to="2" name="НИЖЕ"/>',
    }
    for name, text in files.items():
        write(tmp_path / f"{name}.xml", f"<{name}>{text}</{name}>")
    dictionary = read_dictionary(tmp_path)
    assert brief(dictionary) == ["идти 1 движение пешком", "волочить ноги 1"]
    assert [sense.references for sense in dictionary.senses] == [(), (Reference("hypernym", "идти", "", ("1",)),)]


def test_ruwordnet_links_point_up():
    senses = {sense.lemma: sense for sense in read_dictionary(shared("data/formats/ru-layouts/ruwordnet")).senses}
    assert [link.lemma for link in senses["брести"].references] == ["идти", "шагать"]
    assert senses["двигаться"].references == ()


def test_wiktextract(tmp_path):
    verb = {"pos": "verb", "lang_code": "ru"}
    records = [
        {"title": "мыл", "redirect": "мыть"},
        verb | {"word": "мыл", "senses": [{"glosses": ["past of мыть"], "form_of": [{"word": "мыть"}]}]},
        verb
        | {
            "word": "мыться",
            "tags": ["imperfective"],
            "hypernyms": [{"word": "очищаться", "sense_index": 1}],
            "senses": [
                {"glosses": ["о теле:", "очищать себя водой"], "tags": ["dated"]},
                {"glosses": ["страд. к мы́ть"]},
            ],
        },
        verb | {"word": "мытися", "senses": [{"glosses": ["вариант"], "alt_of": [{"word": "мы́ться"}]}]},
        verb | {"word": "wash", "lang_code": "en", "senses": [{"glosses": ["мыть водой"]}]},
        verb | {"word": "брить", "senses": 3},
    ]
    lines = [*(json.dumps(record) for record in records), '{"word": "cut', "[" * 100_000]
    path = write(tmp_path / "a.jsonl", "\n".join(lines))
    dictionary = read_dictionary(path)
    assert brief(dictionary) == ["мыться 1 очищать себя водой", "мыться 2 >passive мыть", "мытися 1 >same_as мыться"]
    first, second, _ = dictionary.senses
    assert (first.aspect, first.labels) == ("imperfective", ("dated",))
    assert (first.references, second.references) == ((Reference("hypernym", "очищаться"),), ())
    assert [(problem.place, problem.lemma) for problem in dictionary.problems] == [
        ("line 6", "брить"),
        ("line 7", ""),
        ("line 8", ""),
    ]
    assert dictionary.left_out == {"not a verb": 1, "an inflected form": 1, "another language": 1}
    assert brief(read_dictionary(path, lang="en")) == ["wash 1 мыть водой"]


@pytest.mark.parametrize(
    ("name", "lang", "lemmas"),
    [
        ("wiktextract/en-en.jsonl", "en", {"bring", "falcon", "participate"}),
        ("wiktextract/fr-fr.jsonl", "fr", {"manger"}),
        ("wiktextract/fr-en.jsonl", "fr", {"prendre", "sembler"}),
        ("wiktextract/ru-ru.jsonl", "ru", {"продолжать"}),
        ("wiktextract/ru-en.jsonl", "ru", {"побелеть"}),
        ("tei/lex0-examples.xml", "en", {"aid", "arrest", "bray"}),
        ("lift/simple.lift", "en", {"srapa"}),
    ],
)
def test_real_samples(name, lang, lemmas):
    dictionary = read_dictionary(shared(f"data/formats/{name}"))
    assert (dictionary.lang, {sense.lemma for sense in dictionary.senses}) == (lang, lemmas)


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip), ("dz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(tmp_path, suffix, pack):
    path = tmp_path / f"a.dsl.{suffix}"
    path.write_bytes(packed := pack.compress(DSL.encode("utf-16")))
    assert len(read_dictionary(path).senses) == 8
    path.write_bytes(packed[:-20])
    with pytest.raises(InputError, match="damaged or cut short"):
        read_dictionary(path)


@pytest.mark.parametrize("kind", ["zip", "gztar", "bztar", "xztar"])
def test_archives(tmp_path, kind):
    folder = tmp_path / "all" / "mas-1.0"
    folder.mkdir(parents=True)
    stardict(folder, LAYOUTS["mas"][0])
    write(folder / "README", "About it.")
    assert brief(read_dictionary(shutil.make_archive(tmp_path / "a", kind, folder.parent))) == LAYOUTS["mas"][1]
    write(folder / "b.dsl", DSL)
    with pytest.raises(InputError, match=r"a\.(zip|tar\.\w+) holds several .*a\.b\.ifo, b\.dsl"):
        read_dictionary(shutil.make_archive(tmp_path / "a", kind, folder.parent))
