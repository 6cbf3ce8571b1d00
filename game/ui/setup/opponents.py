"""What each computer player is like, in a line."""

ABOUT_PLAYERS = {
    "elite": "The veteran, with more tricks in some rulesets.",
    "veteran": "Weighs the odds and fights as a team.",
    "recruit": "Makes a beginner's mistakes.",
    "charger": "Goes straight for the nearest enemy.",
    "random": "Gives any order at all.",
}
