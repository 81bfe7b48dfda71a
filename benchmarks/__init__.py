"""Measurements. Run them with scripts/bench; docs/performance.md has the method and the figures."""
