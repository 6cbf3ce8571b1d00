import pytest

SHAPES = [
    {"orientation": "orthogonal"},
    {"orientation": "isometric"},
    *(
        {"orientation": orientation, "staggeraxis": axis, "staggerindex": index}
        for orientation in ("hexagonal", "staggered")
        for axis in "xy"
        for index in ("odd", "even")
    ),
]


def layout_of(studio, shape):
    sizes = {"width": 5, "height": 4, "tilewidth": 32, "tileheight": 28, "hexsidelength": 12}
    return studio.read(**sizes, **shape).art.layout


@pytest.mark.parametrize(
    ("axis", "index", "corner", "size"),
    [
        ("x", "odd", (22, 42), (120, 126)),
        ("x", "even", (22, 28), (120, 126)),
        ("y", "odd", (48, 20), (176, 88)),
        ("y", "even", (32, 20), (176, 88)),
    ],
)
def test_hexes_lie_where_tiled_puts_them(studio, axis, index, corner, size):
    shape = {"orientation": "hexagonal", "staggeraxis": axis, "staggerindex": index}
    layout = layout_of(studio, shape)
    assert (layout.top_left((1, 1)), layout.size) == (corner, size)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pixel_finds_its_cell(studio, shape):
    layout = layout_of(studio, shape)
    for cell in layout.grid.cells():
        middle_x, middle_y = layout.centre(cell)
        for x, y in layout.corners(cell):
            assert layout.cell_at(0.9 * x + 0.1 * middle_x, 0.9 * y + 0.1 * middle_y) == cell
    assert layout.cell_at(-1, -1) is None


@pytest.mark.parametrize("shape", SHAPES)
def test_neighbours_share_an_edge(studio, shape):
    layout = layout_of(studio, shape)
    grid = layout.grid
    for facing in range(grid.facings):
        back = layout.edge(grid.neighbour((2, 2), facing), (facing + grid.facings // 2))
        assert set(layout.edge((2, 2), facing)) == set(back)
