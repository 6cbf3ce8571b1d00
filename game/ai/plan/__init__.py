"""The side's plan, above the weighing of each figure's orders.

It is worked out afresh from the seat at every decision, so it is never saved. `suspects` says
where the enemy may be, `exposure` what ground he commands, `intention` what the side means to do
and `approach` by which ways. `side_plan` holds those together, and `squad` gives the figure in hand
its part, from `assault` or `holding`.
"""
