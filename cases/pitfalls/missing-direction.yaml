name: A diagonal
about: The center survives only if both of its diagonal neighbors count.
board: |
  ..O
  .O.
  O..
expected: |
  ...
  .O.
  ...
exposes: [missing-direction]
