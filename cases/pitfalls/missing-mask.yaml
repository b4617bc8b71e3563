name: A newborn that counts double
about: (0,1) is marked for birth, so it holds 2, and the cells after it add 2.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [missing-mask]
