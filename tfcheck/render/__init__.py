"""A report as a string, in each format."""
