"""Benchmarks. Each compares within one run, since runs vary too much to compare across."""
