// Ids are unique among lexgraph's nodes. Other data on the server is not constrained.
CREATE CONSTRAINT lexgraph_id IF NOT EXISTS FOR (node:Lexgraph) REQUIRE node.id IS UNIQUE
