"""Collect evidence from a cluster through the user's own kubectl. Every call only reads, and none reads a Secret."""
