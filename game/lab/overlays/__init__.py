"""What the lab draws over the board, as data. Each figure in it is an answer of the engine's."""

from game.lab.overlays.base import Kind
from game.lab.overlays.blast import blast
from game.lab.overlays.chances import aspects, hitting, spread, threat
from game.lab.overlays.comparing import stance_fields
from game.lab.overlays.hazards import hazards
from game.lab.overlays.levels import levels
from game.lab.overlays.movement import reach
from game.lab.overlays.nerve import nerve
from game.lab.overlays.seeing import fields, sightline

KINDS = {
    kind.id: kind
    for kind in (
        Kind("arcs", "Arcs", "angle_acute", "Fields of fire and view, cut by walls", fields),
        Kind("reach", "Reach", "map_marker_path", "The cost of every cell, step by step", reach),
        Kind("sight", "Sight", "eye", "A line of sight, and what blocks it", sightline),
        Kind("hit", "Hit", "crosshairs_gps", "The chance to hit every cell from here", hitting),
        Kind("threat", "Be hit", "shield_alert", "The chance to be hit in every cell", threat),
        Kind(
            "aspect", "Aspect", "account_arrow_left", "The side that an attacker strikes", aspects
        ),
        Kind("spread", "Spread", "scatter_plot", "A burst's arc, a pattern or a blast", spread),
        Kind(
            "stances",
            "Stances",
            "human_male_height_variant",
            "The three side by side",
            stance_fields,
        ),
        Kind("curves", "Curves", "chart_bell_curve_cumulative", "The odds as charts", fields),
        Kind("blast", "Blast", "bomb", "The risk from a blast in the cell pointed at", blast),
        Kind("height", "Height", "elevation_rise", "The level of every cell", levels),
        Kind("nerve", "Nerve", "pulse", "Leaders, and the chance that nerve holds", nerve),
        Kind("smoke", "Smoke", "weather_fog", "Smoke, fire, and what breaks or burns", hazards),
    )
}
