"""Betting systems that are written in Python, played many times. See docs/lab.md."""

from service.client.connection import ParlourError
from service.lab.functions import RunFailed
from service.lab.session import LabSession, Move
from service.lab.simulating import Findings, simulate

__all__ = ["Findings", "LabSession", "Move", "ParlourError", "RunFailed", "simulate"]
