"""Ask the real terraform or tofu for the plan, on a scratch copy. Nothing here is imported without --terraform."""
