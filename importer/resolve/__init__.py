"""Turns many partial views into one set of types."""
