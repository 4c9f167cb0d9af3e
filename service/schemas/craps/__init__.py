"""The models of craps."""

from service.schemas.craps.plans import *
from service.schemas.craps.play import *
