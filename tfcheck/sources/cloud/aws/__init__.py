"""Reads from AWS. What to ask for each kind is data, in knowledge/data/readers/aws*.toml."""

from tfcheck.sources.cloud.aws.reader import AwsReader

__all__ = ["AwsReader"]
