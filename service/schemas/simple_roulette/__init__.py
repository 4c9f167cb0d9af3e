"""The models of simple roulette."""

from service.schemas.simple_roulette.plans import *
from service.schemas.simple_roulette.play import *
