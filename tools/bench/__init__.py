"""Benchmarks. Each module has a `run` that yields its measurements, each with the bound it must meet."""
