"""The screens that follow a battle: its report and its replay."""
