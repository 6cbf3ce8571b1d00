"""Looking back on a battle: its report and its replay, with no window."""
