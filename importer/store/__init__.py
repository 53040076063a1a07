"""Schema, writes, lock and history: the only user of the Neo4j driver."""
