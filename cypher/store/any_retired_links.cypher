// Whether any link is retired.
RETURN EXISTS { ()-[:RETIRED]->() } AS found
