"""The one way in which every search is spread over processes or machines. Nothing here imports numba."""

from lifestudio.search.pool.cluster import cluster
from lifestudio.search.pool.processes import Processes
from lifestudio.search.pool.search import Search

__all__ = ["Processes", "Search", "cluster"]
