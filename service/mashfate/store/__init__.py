"""Saved games. Nothing here knows of HTTP, and nothing here logs what a row holds."""
