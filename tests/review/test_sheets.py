"""Review by spreadsheet, through LibreOffice too."""

import csv
import shutil
import subprocess

import openpyxl
import pytest
from support import need, run, write_dictionary

import lexgraph

MOTION = """
идти — двигаться, переступая ногами
брести — идти медленно, с трудом переставляя ноги
шагать — идти ровными, широкими шагами
маршировать — шагать в строю, в ногу с другими
лететь — =1+1; двигаться по воздуху
"""


@pytest.fixture
def motion(graph, tmp_path):
    path = write_dictionary(tmp_path / "motion.tsv", MOTION)
    lexgraph.build(graph, path, method=lexgraph.Method(threshold=0.01))
    return path


def exported(graph, path):
    lexgraph.export_sheet(graph, path, lexgraph.questions(graph))
    return path


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["hyponym"]: row for row in csv.DictReader(file)}


def save(path, rows, encoding="utf-8", delimiter=","):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def said(graph):
    return {(each.lemma, each.kind, each.target or each.wording) for each, _ in lexgraph.decisions(graph)}


def through_libreoffice(path, format):
    need(shutil.which("soffice"), "Debian's libreoffice-calc is absent")
    folder = path.parent / "saved"
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    reading = ["--infilter=CSV:44,34,76"] * (path.suffix == ".csv")
    command = ["soffice", profile, "--headless", *reading, "--convert-to", format, "--outdir", folder, path]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return folder / f"{path.stem}.{format.partition(':')[0]}"


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8", ","), ("cp1251", ";"), ("utf-16", "\t")])
def test_answers_come_back_sorted_and_saved_another_way(graph, motion, tmp_path, encoding, delimiter):
    sheet = exported(graph, tmp_path / "sheet.csv")
    rows = rows_of(sheet)
    rows["брести"] |= {"verdict": " Да ", "comment": "верно; «очень»"}
    rows["шагать"]["verdict"] = "NO"
    rows["маршировать"] |= {"new_hypernym": "идти", "new_gloss": "идти строем"}
    save(sheet, [rows[lemma] for lemma in sorted(rows)], encoding, delimiter)
    assert lexgraph.import_sheet(graph, sheet).problems == []
    assert said(graph) == {
        *(("брести", "accept", "идти"), ("брести", "comment", "верно; «очень»"), ("шагать", "reject", "идти")),
        *(("маршировать", "accept", "идти"), ("маршировать", "gloss", "идти строем")),
    }
    again = lexgraph.import_sheet(graph, sheet)
    assert (again.recorded, again.repeated) == ([], 5)


def test_a_workbook_survives_libreoffice_and_holds_no_formula(graph, motion, tmp_path):
    workbook = openpyxl.load_workbook(exported(graph, tmp_path / "sheet.xlsx"))
    header, *rows = workbook.active.iter_rows()
    for row in rows:
        row[[cell.value for cell in header].index("verdict")].value = "accept"
    workbook.save(tmp_path / "sheet.xlsx")
    saved = through_libreoffice(tmp_path / "sheet.xlsx", "xlsx")
    cells = [cell for row in openpyxl.load_workbook(saved).active.iter_rows() for cell in row]
    assert any(str(cell.value).startswith("=1+1") for cell in cells)
    assert all(cell.data_type != "f" for cell in cells)
    assert len(lexgraph.import_sheet(graph, saved).recorded) == len(rows)


def test_a_csv_holds_no_formula_for_libreoffice(graph, motion, tmp_path):
    saved = through_libreoffice(exported(graph, tmp_path / "sheet.csv"), "xlsx")
    cells = [cell for row in openpyxl.load_workbook(saved).active.iter_rows() for cell in row]
    assert any("=1+1" in str(cell.value) for cell in cells)
    assert all(cell.data_type != "f" for cell in cells)


def test_bad_rows_are_reported_by_line_and_stop_nothing(db, graph, motion, tmp_path):
    sheet = exported(graph, tmp_path / "sheet.csv")
    rows = rows_of(sheet)
    lexgraph.build(graph, write_dictionary(motion, MOTION.replace("широкими", "большими")))
    save(
        sheet,
        [
            rows["брести"] | {"verdict": "maybe"},
            rows["шагать"] | {"verdict": "reject"},
            rows["идти"] | {"hypernym": "брести"},
            rows["лететь"] | {"hyponym": "брести", "verdict": "accept"},
            rows["маршировать"] | {"verdict": "accept"},
            {"hyponym": "лететь", "hypernym": "шагать", "verdict": "add"},
        ],
    )
    done = run("review", "import", sheet, "--db", db, check=False)
    assert done.returncode == 1
    for line, cause in [(2, "maybe"), (3, "has changed"), (4, "cycle"), (5, "whole rows"), (6, "has changed")]:
        assert any(f"line {line}:" in message and cause in message for message in done.stderr.splitlines())
    assert said(graph) == {("лететь", "accept", "шагать")}


def test_one_sheet_can_turn_a_link_round(graph, motion, tmp_path):
    turned = [("шагать", "маршировать", "accept"), ("маршировать", "шагать", "reject")]
    save(tmp_path / "s.csv", [dict(zip(["Hyponym", "Hypernym", "Verdict"], row, strict=True)) for row in turned])
    assert len(lexgraph.import_sheet(graph, tmp_path / "s.csv").recorded) == 2
    assert lexgraph.tree(graph, "маршировать")[0].children[0].senses[0].lemma == "шагать"


def test_answers_that_were_never_imported_are_not_overwritten(graph, motion, tmp_path):
    sheet = exported(graph, tmp_path / "sheet.csv")
    save(sheet, [rows_of(sheet)["брести"] | {"verdict": "reject"}])
    with pytest.raises(lexgraph.InputError, match="Import them"):
        exported(graph, sheet)
    lexgraph.import_sheet(graph, sheet)
    assert "брести" not in rows_of(exported(graph, sheet))
