"""Random flat flows of several builds, as text. They are flat by the way that they are made."""

import random
from itertools import pairwise, product

from gridarium.dungeon.graphs import delaunay
from gridarium.dungeon.tags import FEATURES, SHAPES, SIZES

BUILDS = ("any", "hubs", "long", "knots", "star", "nested", "grid", "mesh", "locks")


def random_flow(seed, rooms, loops, build="any", tagged=0.25):
    """A tree, with chords across its faces, and then doors and tags."""
    chance = random.Random(f"{seed} {rooms} {loops} {build}")
    if build in ("grid", "mesh"):
        return _written(chance, *_from_a_plane(chance, rooms, loops, build), tagged)
    around, edges = [0], []  # A walk round the outside of the tree.
    for room in range(1, rooms):
        hubs = [place for place, each in enumerate(around) if each < 3]
        newest = around.index(room - 1)
        favoured = {"hubs": chance.choice(hubs), "long": newest, "nested": newest}.get(build)
        if build == "star":
            favoured = chance.choice([n for n, it in enumerate(around) if it == min(room - 1, 1)])
        place = favoured if favoured is not None and chance.random() < 0.7 else None
        place = around.index(chance.randrange(room)) if place is None else place
        edges.append((around[place], room))
        around[place + 1 : place + 1] = [room, around[place]] if room > 1 else [room]
    tree, faces = edges.copy(), [around]
    for _ in range(50 * loops):
        face = max(faces, key=len) if build == "nested" else chance.choice(faces)
        near = [n for n, room in enumerate(face) if build != "knots" or room < 7]
        a, b = sorted(chance.choices(near or [0], k=2))
        edge = min(face[a], face[b]), max(face[a], face[b])
        if len(edges) < len(tree) + loops and edge[0] != edge[1] and edge not in edges:
            edges.append(edge)
            faces.remove(face)
            faces += [face[a : b + 1], face[b:] + face[: a + 1]]
    return _written(chance, tree, edges, tagged, locked=0.6 if build == "locks" else 0.08)


def _from_a_plane(chance, rooms, loops, build):
    """A random tree and some more edges, out of a grid or out of a mesh of triangles."""
    if build == "grid":
        width = chance.randint(2, 5)
        plane = [(n - width, n) for n in range(width, rooms)]
        plane += [(n - 1, n) for n in range(rooms) if n % width]
    else:
        plane = delaunay(chance.sample(list(product(range(99), repeat=2)), rooms))
    chance.shuffle(plane)
    number, tree = {plane[0][0]: 0}, []
    while leaving := [edge for edge in plane if (edge[0] in number) != (edge[1] in number)]:
        old, new = sorted(leaving[0], key=lambda it: it not in number)
        number[new] = len(number)
        tree.append((number[old], number[new]))
    others = (tuple(sorted(map(number.get, edge))) for edge in plane)
    return tree, tree + [edge for edge in others if edge not in tree][:loops]


def _written(chance, tree, edges, tagged, locked=0.08):
    parent = {room: before for before, room in tree}
    path = [len(tree)]
    while path[0]:
        path.insert(0, parent[path[0]])
    main = list(pairwise(path))
    signs, lines = dict.fromkeys(edges, " > "), []
    for number, edge in enumerate(edges):
        # Every room with a lower number can be reached before a lock.
        if chance.random() < locked:
            signs[edge] = f" >k{number}> "
            lines.append(f"r{chance.randrange(edge[1])}[k{number}]")
        elif chance.random() < 0.08 and edge not in main:
            signs[edge] = " ~ "
    for room in range(len(tree) + 1):
        kinds = SIZES, SHAPES, FEATURES, ("safe", "fight", "treasure", "entrance")
        if tags := [chance.choice(kind) for kind in kinds if chance.random() < tagged / 2]:
            lines.append(f"r{room}({', '.join(tags)})")
    first = "r0" + "".join(f"{signs[edge]}r{edge[1]}" for edge in main)
    others = [f"r{a}{signs[a, b]}r{b}" for a, b in edges if (a, b) not in main]
    return "\n".join([first, *others, *lines])
