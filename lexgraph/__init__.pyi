from .errors import DatabaseError as DatabaseError
from .errors import InputError as InputError
from .errors import LexgraphError as LexgraphError
from .errors import NotFoundError as NotFoundError
from .graph.connection import Graph as Graph
