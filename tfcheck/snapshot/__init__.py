"""The evidence, joined into resources and the links between them. Nothing here changes once it is made."""
