"""The side's plan, above the weighing of each figure's orders.

It is worked out afresh from the seat at every decision, so it is never saved. `suspects` says
where the enemy may be, `exposure` what ground he commands, `intention` what the side means to do,
`approach` by which ways, and `squad` what that asks of the figure in hand.
"""
