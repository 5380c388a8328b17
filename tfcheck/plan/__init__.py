"""Pure functions of a schema and two views of a resource: what differs, and what Terraform would do about it."""
