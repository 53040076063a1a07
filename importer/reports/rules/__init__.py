"""Checks design rules against the graph."""
