"""Life, in the page."""

from gridarium.toys.common.view import Parts
from gridarium.toys.life.panel import life_panel
from gridarium.toys.life.toy import LifeToy
from gridarium.toys.life.view import LifeView

PARTS = Parts(LifeToy, LifeView, life_panel)
