"""Players' files, read into checked data.

catalogue, library                  What a TARGET names, and the files that go by name
assembly                            Gathers a scenario's files, and blames each fault on its own
ground, sketch, tiled               The board
armoury, references                 Weapons and types of figure
staging, deployment, condition      Figures and objectives, as the engine's `Setup`
names, cautions                     Stock names, and warnings
scenario, roster                    The shapes of the files
toml_file, toml_syntax, toml_lines  TOML, and the line of each value
shapes, spelling, places            Hand-typed values, and where their faults lie
text_file                           Paths and encodings
"""
