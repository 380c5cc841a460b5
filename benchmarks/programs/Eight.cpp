// bug parity-counts-gap
// bug no-parity-wraps
// bug letters-of-the-tile
// bug route-reversed
// bug solved-is-unsolvable | already a goal
// bug depth-20 | infinity
// bug depth-28 | infinity
// bug never-left | move l did
#include "planted.h"
void solve() {
  string start, goal = "12345678x";
  while (start.size() < 9) start += word();
  int inversions = 0;
  for (int i = 0; i < 9; i++)
    for (int j = 0; j < i; j++) inversions += start[j] > start[i] && (start[j] != 'x' || BUG("parity-counts-gap"));
  if ((inversions % 2 && !BUG("no-parity-wraps")) || (BUG("solved-is-unsolvable") && start == goal)) return void(puts("unsolvable"));
  // A* by the tiles' Manhattan distances.
  auto guess = [](const string &s) {
    int sum = 0;
    for (int i = 0; i < 9; i++)
      if (s[i] != 'x') sum += abs(i / 3 - (s[i] - '1') / 3) + abs(i % 3 - (s[i] - '1') % 3);
    return sum;
  };
  unordered_map<string, string> routes{{start, ""}};
  priority_queue<pair<int, string>> q;
  for (q.push({0, start}); !q.empty();) {
    string s = q.top().second, route = routes[s];
    q.pop();
    if (s == goal) {
      if ((BUG("depth-20") && route.size() > 20) || (BUG("depth-28") && route.size() > 28)) break;
      if (BUG("route-reversed")) reverse(route.begin(), route.end());
      return void(puts(route.c_str()));
    }
    for (int k = 0, gap = s.find('x'); k < 4; k++) {
      int c = gap % 3 + DC[k], to = gap + 3 * DR[k] + DC[k];
      if (to < 0 || to > 8 || (!BUG("no-parity-wraps") && (c < 0 || c > 2)) || (BUG("never-left") && k == 2)) continue;
      string next = s;
      swap(next[gap], next[to]);
      auto known = routes.find(next);
      if (known != routes.end() && known->second.size() <= route.size() + 1) continue;
      routes[next] = route + (BUG("letters-of-the-tile") ? "durl" : "udlr")[k];
      q.push({-(int)route.size() - 1 - guess(next), next});
    }
  }
  puts("unsolvable");
}
