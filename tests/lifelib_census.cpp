// The census of each line of RLE on standard input, by lifelib, the library under apgsearch.
// Its Python side has no census. If the argument is "hasty", soups are not watched for long, and
// the commonest objects are told by short cuts. The last line of output is the seconds of work.

#include <chrono>

#include "upattern.h"
#include "classifier.h"

using Universe = apg::upattern<apg::VTile28, 28, 28>;
using Tally = std::map<std::string, int64_t>;

void settle(Universe &universe, int repeats) {
    for (int stride : {12, 120}) {
        int held = 0, before = -1;
        for (int sample = 0; sample < 1000; sample++) {
            universe.advance(0, 0, stride);
            int population = universe.totalPopulation();
            held = population == before ? held + 1 : 0;
            before = population;
            if (held == repeats) return;
        }
    }
}

Tally census(Universe &universe, apg::classifier &classifier, int generations, bool hasty) {
    universe.decache();
    universe.advance(0, 1, generations);  // This marks every cell that lives meanwhile.
    apg::incubator<56, 56> incubator;
    apg::copycells(&universe, &incubator);
    Tally tally;
    classifier.deeppurge(tally, incubator, nullptr, hasty, false);
    return tally;
}

int main(int, char **arguments) {
    bool hasty = std::string(arguments[1]) == "hasty";
    apg::lifetree<uint32_t, 1> tree(200);
    apg::classifier classifier(&tree, "b3s23");
    std::chrono::duration<double> seconds{};
    for (std::string line; std::getline(std::cin, line); std::cout << "\n") {
        auto started = std::chrono::steady_clock::now();
        Universe universe;
        universe.insertPattern(line);
        settle(universe, hasty ? 15 : 300);
        Tally tally = census(universe, classifier, 8, hasty);
        if (tally.count("PATHOLOGICAL")) tally = census(universe, classifier, 128, false);
        seconds += std::chrono::steady_clock::now() - started;
        for (auto &each : tally) std::cout << each.first << " " << each.second << " ";
    }
    std::cout << seconds.count() << "\n";
}
