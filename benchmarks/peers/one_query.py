"""The peer of `tree` and `show`: connect and run one query.

usage: one_query.py URI     (the password is in NEO4J_PASSWORD)
"""

import os
import sys

from neo4j import GraphDatabase

with GraphDatabase.driver(sys.argv[1], auth=("neo4j", os.environ["NEO4J_PASSWORD"])) as driver:
    query = "MATCH (:Lexgraph {id: 'ru:идти'})-[:HYPERNYM_OF]->(verb) RETURN verb.lemma"
    print(driver.execute_query(query).records)
