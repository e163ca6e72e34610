// Times one of lifelib's two engines; its Python package offers only HashLife.
// Usage: lifelib_peer tiles|hashlife FILE GENERATIONS. Prints the seconds, and the population modulo 1,000,000,007.
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include "pattern2.h"
#include "upattern.h"

#ifdef LIFE_LIKE
using Tiles = apg::upattern<apg::VTile28, 28, 28>;
#else
using Tiles = apg::upattern<apg::UTile<1, 1>, 16>;
#endif

template <typename Work>
void print_time(Work work) {
    auto start = std::chrono::steady_clock::now();
    work();
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << " ";
}

int main(int, char** arguments) {
    apg::lifetree<uint32_t, 1> tree(8000);
    apg::pattern pattern(&tree, std::string(arguments[2]));
    uint64_t generations = std::stoull(arguments[3]);
    if (std::string(arguments[1]) == "tiles") {
        Tiles tiles;
        std::vector<apg::bitworld> layers = {pattern.flatlayer(0)};
        tiles.insertPattern(layers);
        print_time([&] { tiles.advance(0, 0, generations); });
        std::cout << tiles.totalPopulation() << std::endl;
    } else {
        int exponent = __builtin_ctzll(generations);
        print_time([&] { pattern = pattern.advance2(generations >> exponent, exponent); });
        std::cout << pattern.popcount(1000000007) << std::endl;
    }
}
