"""Times one task of a peer from PyPI. `src/peers/outside.rs` runs it and describes its input.

Needs: pip install tcod opencv-python-headless connected-components-3d
"""

import math
import sys
import time
from collections.abc import Callable

import cc3d
import cv2
import numpy as np
import tcod.path
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
Pairs = list[tuple[tuple[int, int], tuple[int, int]]]
Pass = Callable[[], float]
"""Does the timed work, and returns the number that sums up its answers."""

STRAIGHT, DIAGONAL = 70, 99


def opencv(cells: Cells, _: Pairs) -> Pass:
    cv2.setNumThreads(1)
    return lambda: cv2.connectedComponents(cells, connectivity=4)[0] - 1


def connected_components_3d(cells: Cells, _: Pairs) -> Pass:
    is_open = cells != 0
    return lambda: cc3d.connected_components(is_open, connectivity=4, return_N=True)[1]


def a_star(cells: Cells, pairs: Pairs) -> Pass:
    """The older of tcod's two interfaces to A*."""
    finder = tcod.path.AStar(cells, diagonal=math.sqrt(2))

    def cost(start: tuple[int, int], goal: tuple[int, int]) -> float:
        path = np.array([start, *finder.get_path(*start, *goal)])
        lengths = np.hypot(*np.diff(path, axis=0).T)
        return float(lengths @ cells[tuple(path[1:].T)])

    return lambda: sum(cost(*pair) for pair in pairs)


def pathfinder(cells: Cells, pairs: Pairs) -> Pass:
    """The newer one."""
    graph = tcod.path.SimpleGraph(cost=cells, cardinal=STRAIGHT, diagonal=DIAGONAL)
    finder = tcod.path.Pathfinder(graph)

    def cost(start: tuple[int, int], goal: tuple[int, int]) -> float:
        finder.clear()
        finder.add_root(start)
        finder.path_to(goal)
        return float(finder.distance[goal]) / STRAIGHT

    return lambda: sum(cost(*pair) for pair in pairs)


def dijkstra2d(cells: Cells, pairs: Pairs) -> Pass:
    """One field, to the first pair's goal, read at that pair's start."""
    start, goal = pairs[0]

    def field() -> float:
        costs = tcod.path.maxarray(cells.shape, dtype=np.int32)
        costs[goal] = 0
        tcod.path.dijkstra2d(costs, cells, STRAIGHT, DIAGONAL, out=costs)
        return float(costs[start]) / STRAIGHT

    return field


def main() -> None:
    tasks = [opencv, connected_components_3d, a_star, pathfinder, dijkstra2d]
    task = next(task for task in tasks if task.__name__ == sys.argv[1])
    stream = sys.stdin.buffer
    width, height, count = map(int, stream.readline().split())
    rows = [map(int, stream.readline().split()) for _ in range(count)]
    pairs = [((y, x), (goal_y, goal_x)) for x, y, goal_x, goal_y in rows]
    cells = np.frombuffer(stream.read(), dtype=np.uint8).reshape(height, width).copy()

    run = task(cells, pairs)
    times: list[float] = []
    while len(times) < 7 and sum(times) < 0.3:
        began = time.perf_counter()
        answer = run()
        times.append(time.perf_counter() - began)
    print(min(times) / max(count, 1), answer)


if __name__ == "__main__":
    main()
