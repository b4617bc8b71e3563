name: Three cells that need a fourth
about: (1,1) is dead with 3 live neighbors, so it is born, and completes a block.
infinite: true
board: |
  OO
  O.
expected: |
  OO
  OO
exposes: [no-births]
