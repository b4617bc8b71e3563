name: Other values count as dead
about: >
  Board copy counts cells equal to 1, so the 3 is dead. Summing raw values would give [[0, 1]].
board:
  - [3, 0]
expected:
  - [0, 0]
any_values: true
