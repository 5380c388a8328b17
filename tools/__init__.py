"""Development programs behind the make targets. Not part of the installed package."""
