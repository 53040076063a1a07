"""The canned reports, one per file. This module makes them package data."""
