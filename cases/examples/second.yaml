name: Second example
about: A weak test. Of the six classic variants, it catches only missing-mask.
board:
  - [1, 1]
  - [1, 0]
expected:
  - [1, 1]
  - [1, 1]
exposes: [missing-mask]
