"""The models of roulette."""

from service.schemas.roulette.plans import *
from service.schemas.roulette.play import *
