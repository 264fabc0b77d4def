"""Ratios, each measured side by side in one run. `scripts/benchmark` runs them all."""
