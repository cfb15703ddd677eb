"""Rewrite the pinned lists of Neo4j's jars from Maven's own resolution. Needs ``mvn``."""

import hashlib
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Each list holds one artifact and all that it needs at run time.
LISTS = {
    "lexgraph/server/neo4j.tsv": "org.neo4j:neo4j:5.26.30",
    "lexgraph/server/browser.tsv": "org.neo4j.client:neo4j-browser:5.24.0",
    "tests/neo4j-2026.08.tsv": "org.neo4j:neo4j:2026.08.1",
}
POM = """<project>
  <modelVersion>4.0.0</modelVersion><groupId>lexgraph</groupId><artifactId>pins</artifactId><version>1</version>
  <dependencies><dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency></dependencies>
</project>"""


def resolve(coordinates: str, scratch: Path) -> list[str]:
    """The rows of one list: each jar's path in a Maven repository, its size and its SHA-256 sum."""
    (scratch / "pom.xml").write_text(POM.format(*coordinates.split(":")))
    options = ["-DincludeScope=runtime", "-Dmdep.useRepositoryLayout=true", "-DoutputDirectory=jars"]
    subprocess.run(
        ["mvn", "-B", "-q", "--strict-checksums", "dependency:copy-dependencies", *options], cwd=scratch, check=True
    )
    repository = scratch / "jars"
    return sorted(
        f"{jar.relative_to(repository).as_posix()}\t{jar.stat().st_size}\t{hashlib.sha256(jar.read_bytes()).hexdigest()}\n"
        for jar in repository.rglob("*.jar")
    )


if __name__ == "__main__":
    for name, coordinates in LISTS.items():
        with tempfile.TemporaryDirectory() as folder:
            rows = resolve(coordinates, Path(folder))
        (ROOT / name).write_text("".join(["path\tbytes\tsha256\n", *rows]), newline="\n")
        print(f"{name}: {len(rows)} jars of {coordinates}")
