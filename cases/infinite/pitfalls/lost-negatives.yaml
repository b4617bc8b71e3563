name: A blinker on row 0
about: It turns upright, and its top cell is born in row -1.
infinite: true
board:
  (0,0): |
    OOO
expected:
  (-1,1): |
    O
    O
    O
exposes: [lost-negatives]
