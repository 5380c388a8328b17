"""Readers. Everything they return may hold secrets and goes to redaction first."""
