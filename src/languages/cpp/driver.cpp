// Runs a C++ solution for the judge. The protocol is described in wire.rs.

#include "backtrace.hpp"
#include "bits/stdc++.h"
#include "heap.hpp"

using namespace std;

class Solution;

#define main solutions_own_main
#define malloc counted_malloc
#define calloc counted_calloc
#define realloc counted_realloc
#define free counted_free
#include "solution.cpp"
#undef main
// Habits from contests, such as `#define int long long`, must not reach the driver.
#undef int

namespace kata {

using Board = std::vector<std::vector<int>>;

struct Missing {};

template <class Class = ::Solution, class Argument>
auto call(Argument& board) {
    if constexpr (requires { Class().gameOfLife(board); }) {
        return Class().gameOfLife(board);
    } else if constexpr (requires { gameOfLife(board); }) {
        return gameOfLife(board);
    } else {
        return Missing{};
    }
}

std::string encode(const Board& board) {
    std::string text;
    for (const auto& row : board) {
        for (const int cell : row) {
            if (cell == 0 || cell == 1) {
                text += static_cast<char>('0' + cell);
            } else {
                text += '<' + std::to_string(cell) + '>';
            }
        }
        text += ';';
    }
    return text;
}

template <class Argument>
std::string judge(Argument& board) {
    using Result = decltype(call(board));
    if constexpr (std::is_same_v<Result, Missing>) return "missing\n";
    Board returned;
    held = peak = 0;
    if constexpr (std::is_same_v<Result, Board>) {
        returned = call(board);
    } else {
        call(board);
    }
    const auto bytes = peak;
    return "done\t" + encode(board) + '\t' + encode(returned) + '\t' + std::to_string(bytes) + '\n';
}

Board parse(const std::string& text) {
    Board board;
    const std::size_t cols = text.find(';');
    for (std::size_t start = 0; start < text.size(); start += cols + 1) {
        auto& row = board.emplace_back(cols);
        for (std::size_t col = 0; col < cols; col++) row[col] = text[start + col] - '0';
    }
    return board;
}

}  // namespace kata

int main() {
    std::FILE* answers = std::fopen("answers", "wb");
    kata::report_crashes_to(answers);
    std::fputs("ready\n", answers);
    std::fflush(answers);
    for (std::string batch, word; std::getline(std::cin, batch);) {
        std::istringstream words(batch);
        words >> word;
        // Prints must get out before a crash does away with their buffer.
        if (word == "inspect") {
            std::setvbuf(stdout, nullptr, _IONBF, 0);
            std::cout << std::unitbuf;
        }
        while (words >> word) {
            kata::Board board = kata::parse(word);
            std::fputs(kata::judge(board).c_str(), answers);
            std::fflush(answers);
        }
    }
}
