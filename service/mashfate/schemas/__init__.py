"""Requests and answers. Docstrings and descriptions here are the text of openapi.json."""
