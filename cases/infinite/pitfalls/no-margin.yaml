name: A birth outside the bounding box
about: (2,1) and (2,3) are born inside the box of the live cells, and (0,2) just above it.
infinite: true
board: |
  .....
  .OOO.
  ..O..
expected: |
  ..O..
  .OOO.
  .OOO.
exposes: [no-margin]
