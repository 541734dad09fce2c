"""The shape of the grid. Tiles are numbered 0 to 15, row by row."""

SIDE = 4
TILE_COUNT = SIDE * SIDE
CORNERS = frozenset({0, SIDE - 1, TILE_COUNT - SIDE, TILE_COUNT - 1})
NEIGHBOURS = tuple(
    tuple(
        other
        for other in range(TILE_COUNT)
        if max(abs(tile // SIDE - other // SIDE), abs(tile % SIDE - other % SIDE)) == 1
    )
    for tile in range(TILE_COUNT)
)
