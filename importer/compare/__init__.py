"""Says what differs between two sets of types."""
