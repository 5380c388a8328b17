"""Learns what a schema does not say, by asking a plugin for plans. See docs/catalogue.md."""
