name: Alive with three live neighbors
about: The center survives.
board: |
  OOO
  .O.
  ...
expected: |
  OOO
  OOO
  ...
exposes: [wrong-rule]
