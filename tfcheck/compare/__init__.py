"""Join the evidence per resource, line its views up, and predict the plan. Pure functions of Evidence."""
