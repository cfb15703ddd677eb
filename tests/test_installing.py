"""lexgraph works when it is installed away from its checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support import EXAMPLE, ROOT, need


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(checkout):
    call(sys.executable, "-m", "build", "--outdir", checkout.parent / "dist", checkout)
    return next((checkout.parent / "dist").glob("*.whl"))


def git_url(checkout):
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m."],
    ):
        call("git", *arguments, cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_builds(package, folder_db, tmp_path):
    need(shutil.which("git") and (ROOT / ".git").exists(), "this is no git checkout")
    checkout, environment = tmp_path / "checkout", tmp_path / "venv"
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, checkout / name)
    call(sys.executable, "-m", "venv", "--without-pip", environment)
    call(sys.executable, "-m", "pip", "--python", environment, "install", "--no-deps", package(checkout))
    [packages] = environment.glob("lib/*/site-packages")
    assert {path.name.partition("-")[0] for path in packages.iterdir()} == {"lexgraph"}
    missing = [
        path
        for folder, installed in [("lexgraph", ""), ("importers", "importers"), ("cypher", "cypher")]
        for path in (checkout / folder).rglob("*.*")
        if not (packages / "lexgraph" / installed / path.relative_to(checkout / folder)).exists()
    ]
    assert missing == []
    shutil.rmtree(checkout)
    # The libraries are borrowed. A folder that a .pth file adds does not bring its editable installs along.
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    command, options = (
        Path(environment, "bin", "lexgraph"),
        {"cwd": tmp_path, "env": os.environ | {"LEXGRAPH_DB": folder_db}},
    )
    call(command, "build", EXAMPLE, **options)
    assert "брести" in call(command, "tree", "идти", **options)
