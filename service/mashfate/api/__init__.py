"""HTTP: one thin router for each resource, and what they share."""
