"""What each ruleset says of itself, for the screens, which may not ask the rulesets."""

from game.engine.manifest import Manifest
from game.rulesets import INSTALLED, installed

__all__ = ["Manifest", "manifest_of", "manifests"]


def manifest_of(ruleset_id: str) -> Manifest:
    return installed(ruleset_id).manifest


def manifests() -> list[Manifest]:
    return [each.manifest for each in INSTALLED.values()]
