"""MASH, the paper game that tells your future, as a JSON API."""
