"""Life Studio's public interface. Every other module but `lifestudio.textbook` is internal."""

from lifestudio.engine import advance
from lifestudio.formats import load, save
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.universe import Universe

__all__ = ["Design", "LifeError", "Universe", "advance", "load", "save"]
