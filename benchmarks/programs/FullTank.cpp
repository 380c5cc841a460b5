// bug marked-on-entry-by-city | ignored `fuel`
// bug visited-without-fuel | ignored `fuel`
// bug one-way-roads
// bug fuel-must-be-left
// bug tank-one-larger
// bug tank-one-smaller
// bug same-city-impossible | already a goal
// bug last-road-wins
// bug stale-costs
// bug fills-the-tank
// bug infinity-10000 | infinity
// bug plain-queue | plain queue
#include "planted.h"
void solve() {
  int n = number(), m = number();
  vector<int> price(n);
  for (int &p : price) p = number();
  vector<vector<pair<int, int>>> roads(n);
  auto add = [&](int a, int b, int length) {
    for (auto &road : roads[a])
      if (BUG("last-road-wins") && road.first == b) road.second = length;
    roads[a].push_back({b, length});
  };
  while (m--) {
    int a = number(), b = number(), length = number();
    add(a, b, length);
    if (!BUG("one-way-roads")) add(b, a, length);
  }
  vector<int> best(n * 102, 1 << 30);
  for (int queries = number(); queries--;) {
    int tank = number() + BUG("tank-one-larger") - BUG("tank-one-smaller"), s = number(), e = number();
    int answer = -1, order = 0;
    if (!BUG("stale-costs")) fill(best.begin(), best.end(), 1 << 30);
    vector<bool> done(n * 102);
    priority_queue<tuple<int, int, int, int>> q;
    auto push = [&](int cost, int city, int fuel) {
      int &known = best[city * 102 + (BUG("marked-on-entry-by-city") ? 0 : fuel)];
      if (BUG("plain-queue") ? known == 1 << 30 : cost < known)
        known = cost, q.push({BUG("plain-queue") ? --order : -cost, cost, city, fuel});
    };
    push(0, s, 0);
    while (!q.empty() && answer < 0) {
      auto [rank, cost, city, fuel] = q.top();
      q.pop();
      int state = city * 102 + (BUG("visited-without-fuel") ? 0 : fuel);
      if (done[state]) continue;
      done[state] = true;
      if (city == e && !(BUG("same-city-impossible") && s == e)) answer = cost;
      int litres = BUG("fills-the-tank") ? tank - fuel : 1;
      if (fuel < tank) push(cost + litres * price[city], city, fuel + litres);
      for (auto [to, length] : roads[city])
        if (length + BUG("fuel-must-be-left") <= fuel) push(cost, to, fuel - length);
    }
    answer < 0 || (BUG("infinity-10000") && answer >= 10000) ? puts("impossible") : printf("%d\n", answer);
  }
}
