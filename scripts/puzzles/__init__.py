"""The generator of the puzzles. Each module builds on those before it:

    small, ultimate, gomoku   a player that makes mistakes, and an exact search for wins
    variants                  which of those each variant uses, and how many puzzles it gets
    symmetry                  when two positions are the same puzzle
    solutions                 every fastest win from a position, against the longest defence
    selection                 which positions make good puzzles, and their grades

Nothing here reads a clock, so a seed gives the same puzzles on any machine.
"""
