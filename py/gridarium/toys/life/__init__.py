"""Life, in the page."""

from gridarium.toys.life.toy import LifeToy

TOY = LifeToy
