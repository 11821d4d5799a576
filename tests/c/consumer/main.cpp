#include <domino.hpp>

int main() {
    const auto game = domino::Game::create(*domino::Rules::create("block"), 1);
    std::printf("%s %zu\n", domino_version(), game->legal_moves().size());
}
