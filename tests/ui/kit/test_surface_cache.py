import pygame

from game.ui.kit.surface_cache import SurfaceCache


def squares(album):
    drawn = []

    @album.keeps
    def square(side, name):
        drawn.append(name)
        return pygame.Surface((side, side))

    return square, drawn


def test_the_longest_unused_picture_makes_room():
    square, drawn = squares(SurfaceCache(room=25_000))
    for name in "abacab":
        square(100, name)
    assert drawn == [*"abcb"]


def test_one_large_picture_takes_the_room_of_many_small_ones():
    album = SurfaceCache(room=25_000)
    square, drawn = squares(album)
    for name in [*range(20), *range(20)]:
        square(20, name)
    assert drawn == [*range(20)]
    assert square(150, "large") is square(150, "large")
    assert 150 * 150 < album.used <= 25_000


def test_two_functions_given_the_same_arguments_keep_their_own_pictures():
    album = SurfaceCache(room=25_000)
    assert squares(album)[0](10, "a") is not squares(album)[0](10, "a")
