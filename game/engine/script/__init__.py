"""A scenario's events in play. Their shapes are in `engine/setup.py`.

played      What has fired, which is in the state and in no side's knowledge
conditions  Whether a trigger holds, and what the clock alone will bring
outlook     How soon each event could fire, or why it never can
effects     What an event does, with the help of `figures` and `ground`
"""
