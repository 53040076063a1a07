"""Runs the Cypher reports and renders their rows."""
