"""How big a map may be. Each is checked before the memory is taken; docs/maps.md lists them."""

FILE_BYTES = 64 * 2**20
ELEMENTS = 1_000_000
NESTING = 64
CELLS_ACROSS = 1024
LAYER_CELLS = 8 * 2**20  # Over all tile layers. This also bounds decompressed data.
TILES = 2**18  # Over all tilesets.
IMAGE_PIXELS = 2**27  # Over all images, and again over all tiles at the sizes they are drawn.
PIXELS_ACROSS = 2**14  # Of one tile or tile object.
LAID_PIXELS = 2**37  # Of the picture, and again of every tile wherever it is laid.
FULL_DETAIL_PIXELS = 24_000_000  # A larger picture is scaled down, and is not animated.
GLOW_CELLS = 10  # How far a lamp can shine.
ANIMATION_MILLISECONDS = 60_000  # Frames that would start later are left out.
COORDINATE = 2**24
