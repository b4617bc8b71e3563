var gameOfLife = function(board) {
    let copy = board.map(r => [...r]);
    let get = (y, x) => (copy[y] && copy[y][x]) || 0;
    let y = 0;
    let x = 0;

    while (y < copy.length) {
        while (x < copy[y].length) {
            let top = get(y - 1, x - 1) + get(y - 1, x) + get(y - 1, x + 1);
            let mid = get(y, x - 1) + get(y, x + 1);
            let bottom = get(y + 1, x - 1) + get(y + 1, x) + get(y + 1, x + 1);
            let all = top + mid + bottom;

            if (copy[y][x] == 1) {
                board[y][x] = all == 2 || all == 3 ? 1 : 0;
            } else {
                board[y][x] = all == 3 ? 1 : 0;
            }
            x++;
        }
        y++;
    }
};
