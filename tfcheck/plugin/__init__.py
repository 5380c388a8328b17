"""A client for Terraform's provider plugins, in protocols 5 and 6. `client` needs the `plugin` extra."""
