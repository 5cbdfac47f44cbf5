"""Surround the Cat, in the page."""

from gridarium.toys.cat.panel import cat_panel
from gridarium.toys.cat.toy import CatToy
from gridarium.toys.cat.view import CatView
from gridarium.toys.common.view import Parts

PARTS = Parts(CatToy, CatView, cat_panel)
