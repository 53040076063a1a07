"""Says what each name in the source text stands for, and adds the links that follow to a snapshot.

Importing this package imports tree-sitter.
"""

from importer.resolve.bodies.snapshots import with_bodies
from importer.resolve.bodies.source_code import SourceCode

__all__ = ["SourceCode", "with_bodies"]
