"""A company that goes from battle to battle, without its pictures.

campaign                  `Campaign`: all that a screen or a script does with one
views, describing*        What it shows
written, reading          A campaign file, and checking and finding one
career, numbers           A ruleset's table for what lasts, and the figures that all share
state, camp, saves        What changes as it is played, the rules at hand, and keeping it
people, wounds, growth    One person: how they stand, healing, and skills
gear, ammunition, hiring  Spending money
jobs, enemies, calendar   What is on offer, against whom, and in how many days
battlefield, debrief      Into a battle, and out of it
settling, endings         What a result brings, and how it all ends
planning, steward         What a company decides in camp, and the computer's way of deciding it
"""
