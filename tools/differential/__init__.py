"""Measure the plan prediction against real Terraform, on seeded edits to really applied resources."""
