"""The census of many random soups. Only `census` imports numba, and only where a task is run."""

from lifestudio.search.soups.recipe import Recipe
from lifestudio.search.soups.searching import soup_search
from lifestudio.search.soups.tally import Lifespan, Tally
