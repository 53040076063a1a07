# A Neo4j for importer. Copy .env.example to .env, set a password there, then: docker compose up --wait
services:
  neo4j:
    image: neo4j:2026.08.1
    restart: unless-stopped
    stop_grace_period: 1m
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    volumes:
      - data:/data
    # No env_file: the image turns every NEO4J_* variable into a setting, and would fail on NEO4J_URI.
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD in .env}
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 1g
      NEO4J_server_fleet__discovery_enabled: "false"
      NEO4J_dbms_fleet__manager_enabled: "false"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    healthcheck:
      # cypher-shell reads the login from these variables, which keeps it out of the process list.
      test:
        - CMD-SHELL
        - NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell -a bolt://127.0.0.1:7687 'RETURN 1'
      interval: 15s
      timeout: 15s
      retries: 5
      start_period: 1m

volumes:
  data:
