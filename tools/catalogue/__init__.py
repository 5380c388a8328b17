"""Builds a provider catalogue by asking the provider's own binary for plans. See docs/catalogue.md."""
