"""Invented articles in each layout, what they should read as, and writers that put them into each container."""

import base64
import gzip
import html
import struct

import openpyxl

# Layout: (articles as headword and body, the senses as "lemma number text >kind target").
LAYOUTS = {
    "mas": (
        [
            (
                "ВАРИ́ТЬ",
                "варю́, ва́ришь; прич. страд. прош. ва́ренный, -рен, -а, -о; несов., перех. (сов. свари́ть). "
                "1. Готовить в кипящей воде (крупу, мясо и т. п.). Варить кашу. □ [Сторож:] Варю уху, гл. 3. "
                "А. Образцов, Затон. || Спец. Обрабатывать долгим нагревом. || перен. Варил он обиду молча. "
                "2. (несов. нет). также без доп. Трад.-поэт. Соединять что-л. сплавляя. "
                "◊ Котелок варит — 1) о сметливом; 2) о хитром.",
            ),
            ("ВАРИ́ТЬСЯ", "ва́рится; несов. 1. Доходить до готовности. 2. Страд. к варить (в 1 и 2 знач.) и к уварить."),
            ("ДОСОЛИ́ТЬ", "-лю́, -ли́шь и ДОСО́ЛИВАТЬ, -аю; сов., перех. Добавить соли."),
            ("ПЕЧЬ1", "пеку́, печёшь; несов., перех. Готовить сухим жаром. Печь пироги."),
            ("ПЕЧЬ2", "-и, ж. Сооружение, чтобы жечь дрова."),
            ("ПОМЫ́ТЬ", "-мо́ю, -мо́ешь. Сов. к мыть2 (во 2 знач.)."),
            ("ТРАВИ́ТЬ", "-влю́; несов., перех. охот. То же, что гонять (см. гнать в 4 знач.)."),
        ],
        [
            "варить 1 готовить в кипящей воде (крупу, мясо и т. п.)",
            "варить 1.1 обрабатывать долгим нагревом",
            "варить 2 соединять что-л. сплавляя",
            "вариться 1 доходить до готовности",
            "вариться 2 >passive варить",
            "досолить 1 добавить соли",
            "досоливать 1 добавить соли",
            "печь 1 готовить сухим жаром",
            "помыть 1 >aspect мыть",
            "травить 1 >same_as гонять",
        ],
    ),
    "ushakov": (
        [
            (
                "СВАР’ИТЬ",
                "сварю, сваришь, д.н.в. не ·употр., ·совер. (к сваривать), что. 1. (·несовер. варить). Приготовить "
                "в кипятке (·разг. ·фам. ). «Сварила бы щей.» Образцов. | Изготовить кипячением (спец.). "
                "2. ·без·доп. Соединить плавкой. • Каши не сваришь - не сговоришься.",
            ),
            ("СВ’АРКА", "сварки, мн. нет, ·жен. Действие по гл. сварить."),
            ("’ОХНУТЬ", "охну, охнешь (·разг. ). ·однокр. к охать во 2 ·знач."),
        ],
        [
            "сварить 1 приготовить в кипятке",
            "сварить 1.1 изготовить кипячением",
            "сварить 2 соединить плавкой",
            "охнуть 1 >semelfactive охать",
        ],
    ),
    "kuznetsov": (
        [
            (
                "ЗАВАР'ИТЬ",
                "-варю, -варишь; заваренный; -рен, -а, -о; св. что. 1. Залить кипятком для настоя. З. чай. "
                "// Обдать кипятком. З. бочку. 2. Разг. =Затеять (1 зн.). З. ссору. * Ну и заварили (Образцов). "
                "◊ Заварить кашу. Начать хлопотное дело. < Заваривать, -аю, -аешь; нсв. (1 зн.). Заварка (см.).",
            ),
            ("ЗАВ'АРИВАТЬ", "см. Заварить."),
            ("КИПЯТ'ИТЬ", "-ячу, -ятишь; нсв. (св. вскипятить). что. Нагревать до кипения. К. молоко."),
        ],
        [
            "заварить 1 залить кипятком для настоя",
            "заварить 1.1 обдать кипятком",
            "заварить 2 >same_as затеять",
            "заваривать 1 >see заварить",
            "кипятить 1 нагревать до кипения",
        ],
    ),
    "ozhegov": (
        [
            (
                "ОСТУДИ́ТЬ",
                "-ужу, -удишь; сов. 1. кого-что. Сделать холоднее. О. суп. 2. (1 и 2 л. не употр.), перен., что. "
                "Умерить чей-н. пыл (разг.). || несов. остужать, -аю, -аешь (к 1 знач.). || сущ. остуда, -ы, ж.",
            ),
            ("ОСТУЖА́ТЬ", "см. остудить."),
        ],
        ["остудить 1 сделать холоднее", "остудить 2 умерить чей-н. пыл", "остужать 1 >see остудить"],
    ),
    "efremova": (
        [
            (
                "жарить",
                "I несов. перех.\n1. Готовить на масле; печь I 2.\n2. перен. разг. Сильно "
                "греть.\nII несов. неперех.\nБыстро бежать.",
            ),
            (
                "знать",
                "1. ж.\nВысший слой общества.\n2. несов. перех.\n1) а) Иметь сведения. б) "
                "Помнить.\n2) То же, что: ведать (1*2).",
            ),
            ("жариться", "несов. неперех.\nСтрад. к глаг.: жарить (1,2)."),
        ],
        [
            "жарить 1 готовить на масле; печь I 2",
            "жарить 2 сильно греть",
            "жарить 3 быстро бежать",
            "знать 1 иметь сведения",
            "знать 1.1 помнить",
            "знать 2 >same_as ведать",
            "жариться 1 >passive жарить",
        ],
    ),
    "babenko-verbs": (
        [
            (
                "СОЛИ́ТЬ",
                "несов. (сов. посоли́ть), что. Приправлять (приправить) солью; син. подсаливать "
                "[impf. to salt]. Повар солил суп.",
            ),
            (
                "СОЛИ́ТЬ",
                "несов. (сов. засоли́ть), что. 1 и 2 л. не употр. Заготовлять в рассоле. ант. "
                "вымачивать [impf. to pickle].",
            ),
        ],
        ["солить 1 приправлять (приправить) солью", "солить 2 заготовлять в рассоле"],
    ),
    "babenko-synonyms": (
        [
            (
                "ДРА́ИТЬ",
                "ДРА́ИТЬ/НАДРА́ИТЬ что, разг. начища́ть что чем, наводи́ть лоск на что.\nТереть/натереть до блеска.",
            ),
            ("БЛЕСК", "БЛЕСК, лоск.\nОтражённый свет."),
            ("СИЯ́ТЬ", "СИЯ́ТЬ, блесте́ть.\nЯрко светиться."),
        ],
        [
            *(f"{verb} 1 тереть/натереть до блеска" for verb in ("драить", "надраить", "начищать", "наводить лоск")),
            "сиять 1 ярко светиться",
            "блестеть 1 ярко светиться",
        ],
    ),
    "ozhegov-pipe": (
        [
            ("варить", "варить|||||готовить в кипятке Spec||В. суп."),
            ("варить", "варить|варить кашу||||затевать дело||"),
            ("жать", "жать|2|||Colloq|== давить 1 N2/4||"),
            ("жечь", "жечь||||о солнце:|сильно греть|студить|"),
            ("нить", "нить|||||тонкая пряжа||"),
        ],
        ["варить 1 готовить в кипятке", "жать 1 >same_as давить", "жечь 1 о солнце: сильно греть"],
    ),
    "gcide": (
        [
            (
                "Simmered",
                'Simmer \\Sim"mer\\ (s[i^]m"m[~e]r), v. t. & i. [imp. & p. p.\n   {Simmered}.] '
                "[Cf. {Seethe}, v. [root]12.]\n"
                "   1. (Cookery) To boil gently, as a pur['e]e; to stew; as, to\n      simmer beans. [Obs.] --Sample.\n"
                "      [1913 Webster]\n\n            Let it simmer till noon.   --Sample.\n      [1913 Webster]\n\n"
                "   2. Fig.: To hold anger in; -- often with over.\n      [1913 Webster]\n\n"
                "   {To simmer down},\n      (a) To grow calm.\n\n   Syn: To seethe; stew.",
            ),
            ("Simper", 'Simper \\Sim"per\\, n. [See {Simper}, v. i.]\n   A foolish smile.\n   [1913 Webster]'),
            ("Symmer", 'Symmer \\Sym"mer\\, v. i.\n   See {Simmer}, v. t. [Obs.]\n   [1913 Webster]'),
        ],
        ["simmer 1 To boil gently, as a purée; to stew", "simmer 2 To hold anger in", "symmer 1 >see simmer"],
    ),
    "littre": (
        [
            (
                "ÉTUVER",
                "(é-tu-vé) v. a.\n1° Terme de cuisine. Cuire à couvert. Étuver des choux.\n    "
                "Fig. Accabler de chaleur.\n"
                "    Étuver sa bile, rester fâché.\n2° Le four étuve mal.\n3° S'étuver, v. réfl. "
                "Prendre un bain chaud.\n"
                "ÉTYMOLOGIE\n    Venir de étuve.",
            ),
            ("FOYER", "(fo-ié) s. m.\n    Lieu où se fait le feu."),
            ("ESTUVER", "(è-stu-vé) v. a.\n    Voy. ÉTUVER."),
            ("DORER.2", "(do-ré) v. a.\n    Dorer un pâté, l'enduire de jaune d'oeuf."),
        ],
        [
            "étuver 1 Cuire à couvert",
            "étuver 1.1 Accabler de chaleur",
            "s'étuver 1 Prendre un bain chaud",
            "estuver 1 >see étuver",
            "dorer 1 l'enduire de jaune d'oeuf",
        ],
    ),
}


def brief(dictionary):
    """The senses in the notation of ``LAYOUTS``."""
    return [
        " ".join(filter(None, (s.lemma, s.number, s.text, s.redirect and f">{s.redirect.kind} {s.redirect.lemma}")))
        for s in dictionary.senses
    ]


def running(layout):
    """The articles as they would be printed."""
    joint = {"efremova": "\n", "littre": " "}.get(layout, ", ")
    whole = layout in ("gcide", "ozhegov-pipe", "babenko-synonyms")
    return "\n\n".join(body if whole else word + joint + body for word, body in LAYOUTS[layout][0]) + "\n"


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def stardict(folder, articles, kind="m", settings=""):
    data, index = b"", b""
    for word, body in articles:
        body = body if isinstance(body, bytes) else body.encode()
        index += word.encode() + b"\0" + struct.pack(">QI" if "=64" in settings else ">II", len(data), len(body))
        data += body
    (folder / "a.b.dict.dz").write_bytes(gzip.compress(data))
    (folder / "a.b.idx").write_bytes(index)
    types = f"sametypesequence={kind}\n" if kind else ""
    return write(folder / "a.b.ifo", f"StarDict's dict ifo file\nversion=3.0.0\n{types}{settings}")


def dictd(folder, articles):
    data, index = b"", ""
    for word, body in [("00-database-short", "A test"), *articles]:
        numbers = (base64.b64encode(n.to_bytes(6)).decode().lstrip("A") or "A" for n in (len(data), len(body.encode())))
        index += "\t".join((word, *numbers)) + "\n"
        data += body.encode()
    (folder / "a.dict").write_bytes(data)
    return write(folder / "a.index", index)


def dsl(folder, articles):
    escapes = str.maketrans({sign: "\\" + sign for sign in "\\[]{}@~<>"})
    cards = (
        word + "".join(f"\n\t[m1]{line}[/m]" for line in body.translate(escapes).split("\n")) for word, body in articles
    )
    return write(folder / "a.dsl", '#NAME "A test"\n' + "\n".join(cards), "utf-16")


def xdxf(folder, articles):
    cards = "".join(f"<ar><k>{word}</k>\n{html.escape(body)}</ar>" for word, body in articles)
    return write(folder / "a.xdxf", f"<xdxf>{cards}</xdxf>")


def tei(folder, articles):
    cards = "".join(f"<entryFree><orth>{word}</orth>{html.escape(body)}</entryFree>" for word, body in articles)
    return write(folder / "a.xml", f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{cards}</body></text></TEI>')


def xlsx(folder, articles):
    book = openpyxl.Workbook()
    for row in [("Headword", "Article"), *articles]:
        book.active.append(row)
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def stardict_html(folder, articles):
    return stardict(folder, [(word, html.escape(body).replace("\n", "<br>")) for word, body in articles], "h")


CONTAINERS = [stardict, stardict_html, dictd, dsl, xdxf, tei, xlsx]
