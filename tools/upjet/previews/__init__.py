"""Preview seeded edits and adoptions, apply them to real upjet controllers, and compare."""
