"""Parlour: classic games as a REST/JSON service."""

__version__ = "1.3.0"
