name: Diehard
about: Its published result is that the last cells die at generation 130.
infinite: true
board: |
  ......O.
  OO......
  .O...OOO
generations: 130
expected: []
