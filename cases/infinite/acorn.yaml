name: Acorn
about: Its published result is 633 cells at generation 5,206, where it settles.
infinite: true
board: |
  .O.....
  ...O...
  OO..OOO
generations: 5206
expected_population: 633
