"""docker-compose.yml, as far as it can be tried without a Docker engine."""

import json
import os
import shutil
import socket
import subprocess

import pytest
from servers import IMAGES, running
from support import EXAMPLE, ROOT, need

import lexgraph
from lexgraph.server import Folder


def compose_config(password):
    need(shutil.which("docker-compose"), "docker-compose is not on PATH")
    command = ["docker-compose", "--env-file", os.devnull, "config", "--format", "json"]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | {"NEO4J_PASSWORD": password}, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def config():
    return json.loads(compose_config("correct-horse").stdout)


def test_the_user_must_set_a_password():
    refused = compose_config("")
    assert refused.returncode and "NEO4J_PASSWORD" in refused.stderr


def test_neo4j_is_pinned_on_loopback_with_a_volume(config):
    neo4j = config["services"]["neo4j"]
    assert neo4j["image"] == IMAGES["5.26"]
    assert neo4j["environment"]["NEO4J_AUTH"] == "neo4j/correct-horse"
    assert [(volume["type"], volume["target"]) for volume in neo4j["volumes"]] == [("volume", "/data")]
    assert {port["host_ip"] for service in config["services"].values() for port in service["ports"]} == {"127.0.0.1"}
    assert "correct-horse" not in str(neo4j["healthcheck"])


def test_its_settings_bring_up_the_guide_outside_containers(config, visit, new_folder, tmp_path):
    need(shutil.which("nginx") and shutil.which("wget"), "nginx or wget is not on PATH")
    probes = {port: socket.create_server(("127.0.0.1", 0)) for port in ("7474", "7475", "7687")}
    ports = {port: str(probe.getsockname()[1]) for port, probe in probes.items()}

    def on_free_ports(text):
        for fixed, free in ports.items():
            text = text.replace(f":{fixed}", f":{free}")
        return text

    neo4j, guide = config["services"]["neo4j"], config["services"]["guide"]
    settings = {"server.bolt.listen_address": ":7687", "server.http.listen_address": ":7474"} | {
        name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_"): value
        for name, value in neo4j["environment"].items()
        if name != "NEO4J_AUTH"
    }
    folder = Folder(new_folder)
    folder.claim()
    folder.settings.write_text(on_free_ports("\n".join(map("=".join, settings.items()))))
    site = config["configs"]["guide"]["content"].replace("$$", "$").replace("listen ", "listen 127.0.0.1:")
    site = on_free_ports(site).replace(guide["volumes"][0]["target"], f'"{guide["volumes"][0]["source"]}"')
    scratch = "".join(f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
    )
    for probe in probes.values():
        probe.close()

    with running(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]), lexgraph.Graph(new_folder) as graph:
        lexgraph.build(graph, EXAMPLE)
        subprocess.run(map(on_free_ports, neo4j["healthcheck"]["test"][1:]), check=True)
        browsing = lexgraph.browse(graph, "идти")
        visit.log_in(browsing.url, browsing.password)
        visit.await_guide_and_style()
        visit.run_editor()
        visit.expect_node("брести", "#9CCBF2")
    assert visit.outside == []
