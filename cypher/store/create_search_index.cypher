// Finds a piece of text in folded headwords and definitions without reading them all.
CREATE TEXT INDEX lexgraph_search IF NOT EXISTS FOR (definition:Definition) ON (definition.key)
