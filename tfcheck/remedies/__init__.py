"""What to do about a finding. Commands are printed, and never run."""
