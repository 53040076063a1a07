"""Finds files and groups them into docsets."""
