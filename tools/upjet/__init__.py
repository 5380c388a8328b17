"""Real upjet controllers in the lab's stand-in pods, and the stories that are played on them. See docs/testing.md."""
