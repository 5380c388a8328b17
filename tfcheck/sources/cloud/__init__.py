"""Read-only calls to the live cloud. Nothing here is imported without --live."""
