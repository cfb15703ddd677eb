"""Rewrite the copy of the Browser guide that docker-compose.yml serves. Run it after changing a query for users."""

from lexgraph.graph.queries import folder
from lexgraph.pipeline.servers.guide import write_pages

if __name__ == "__main__":
    write_pages(folder() / "browser")
