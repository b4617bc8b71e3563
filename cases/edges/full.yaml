name: Full board
about: Corners have three neighbors and survive. Every other cell has five or eight.
board: |
  OOOOO
  OOOOO
  OOOOO
  OOOOO
expected: |
  O...O
  .....
  .....
  O...O
exposes: [missing-else]
