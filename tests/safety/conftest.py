import itertools

import pytest
from held_builds import Job
from support import EXAMPLE

ADVERBS = list(itertools.product(["тихо", "долго", "смело", "легко"], ["утром", "днём", "вечером", "ночью"]))


@pytest.fixture(scope="session")
def job(tmp_path_factory, server):
    """A dictionary that takes more than one transaction to write."""
    path = tmp_path_factory.mktemp("job") / "long.tsv"
    rows = [line.split("\t") for line in EXAMPLE.read_text(encoding="utf-8").splitlines()[1:]]
    senses = [f"{row[0]}\t{row[-1]} {how} {when}" for row in rows for how, when in ADVERBS]
    path.write_text("\n".join(["lemma\tdefinition", *senses, "ярить\tсердить сильно"]), encoding="utf-8")
    return Job(path, server)
