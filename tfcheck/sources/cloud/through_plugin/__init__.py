"""Reads through a Terraform plugin that the user names. The modules that start one need the `plugin` extra."""
