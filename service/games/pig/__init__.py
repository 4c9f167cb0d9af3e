"""Pig, a match for two to six."""
