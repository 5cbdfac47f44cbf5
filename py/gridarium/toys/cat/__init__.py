"""Surround the Cat, in the page."""

from gridarium.toys.cat.toy import CatToy

TOY = CatToy
