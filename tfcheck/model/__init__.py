"""The values that pass between stages. It imports only the standard library, msgspec and propcache."""
