"""The screens of the rules lab: the sandbox, the lessons and the reference."""
