"""The models of over/under 7."""

from service.schemas.over_under.plans import *
from service.schemas.over_under.play import *
