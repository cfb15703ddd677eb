import pytest
import servers


def test_the_server_is_of_the_selected_version(server):
    versions = server.run("CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel' RETURN versions")
    assert versions[0]["versions"][0].startswith(servers.VERSION)


@pytest.mark.parametrize("turn", [1, 2])
def test_each_test_gets_an_empty_database(db, server, turn, request):
    assert server.run("CREATE () WITH 1 AS made MATCH (n) RETURN count(n) AS nodes") == [{"nodes": 1}]
    assert request.node.get_closest_marker("database")
