"""Class diagrams, the HTML page and what Neo4j Browser needs."""
