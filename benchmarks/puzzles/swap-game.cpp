// CSES 1670 as a textbook has it: a queue of grids, and a hash map from each to its distance.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>

int main() {
  std::string start(9, ' ');
  for (char &digit : start) std::cin >> digit;
  std::unordered_map<std::string, int> distances{{start, 0}};
  std::queue<std::string> queue({start});
  for (; queue.front() != "123456789"; queue.pop()) {
    int distance = distances[queue.front()];
    for (int at = 0; at < 9; at++) {
      for (int step : {1, 3}) {
        if (step == 1 ? at % 3 == 2 : at >= 6) continue;
        std::string next = queue.front();
        std::swap(next[at], next[at + step]);
        if (distances.try_emplace(next, distance + 1).second) queue.push(next);
      }
    }
  }
  std::cout << distances[queue.front()] << '\n';
}
