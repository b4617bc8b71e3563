name: A blinker across the origin
about: Its middle cell is (0,0), so each phase has a cell at a negative coordinate.
infinite: true
board:
  (0,-1): |
    OOO
expected:
  (-1,0): |
    O
    O
    O
exposes: [no-births, no-margin, lost-negatives, same-set]
