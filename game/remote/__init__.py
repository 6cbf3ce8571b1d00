"""Play across machines. A `Table` holds the battle, and each person is at it through a `Visit`."""
