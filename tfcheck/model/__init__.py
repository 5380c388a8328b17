"""The values that pass between stages. Imports the standard library only."""
