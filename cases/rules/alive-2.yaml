name: Alive with two live neighbors
about: The center survives.
board: |
  OO.
  .O.
  ...
expected: |
  OO.
  OO.
  ...
