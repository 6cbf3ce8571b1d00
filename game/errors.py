"""The errors that a player or a script can cause, each with a message fit to show."""


class HalfsecondError(Exception):
    """Something the user can put right."""


class BadInput(HalfsecondError):
    """A file or a name cannot be used. The message gives the file, the place and the cure."""


class Refused(HalfsecondError):
    """A command is against the rules. Nothing has changed."""
