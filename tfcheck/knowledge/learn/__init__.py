"""Learns a provider from its plugin, its CRDs or its source tree."""
