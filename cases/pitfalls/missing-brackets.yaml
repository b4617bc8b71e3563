name: A crowded gap under an arch
about: (1,1) is dead with five live neighbors. If it is marked as dying, (2,1) counts it and is born.
board: |
  OOO
  O.O
  ...
expected: |
  O.O
  O.O
  ...
exposes: [missing-brackets]
