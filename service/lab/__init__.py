"""Betting systems that are written in Python, played many times. See docs/lab.md."""

from service.client.connection import ParlourError
from service.lab.findings import Findings
from service.lab.functions import RunFailed
from service.lab.run import Move
from service.lab.session import LabSession
from service.lab.simulating import simulate

__all__ = ["Findings", "LabSession", "Move", "ParlourError", "RunFailed", "simulate"]
