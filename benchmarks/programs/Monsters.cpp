// bug tie-is-safe
// bug first-monster-only
// bug monsters-stand-still
// bug monsters-ignored | 'M' were | monsters.to
// bug start-on-edge | already a goal
// bug no-bottom-exit | isOnEdge
// bug monsters-pass-walls
// bug unreached-is-zero
// bug never-up | move U did
// bug infinity-1000 | infinity
// bug monster-stack
#include "planted.h"
void solve() {
  int R = number(), C = number(), far = BUG("infinity-1000") ? 1000 : 1 << 30;
  string g;
  for (int r = 0; r < R; r++) g += word();
  vector<int> monster(R * C, far), time(R * C, -1), way(R * C);
  deque<int> q;
  for (int i = 0; i < R * C && !BUG("monsters-ignored"); i++)
    if (g[i] == 'M' && (q.empty() || !BUG("first-monster-only"))) monster[i] = 0, q.push_back(i);
  while (!q.empty() && !BUG("monsters-stand-still")) {
    int at = BUG("monster-stack") ? q.back() : q.front();
    BUG("monster-stack") ? q.pop_back() : q.pop_front();
    for (int k = 0; k < 4; k++) {
      int r = at / C + DR[k], c = at % C + DC[k], next = r * C + c;
      if (r < 0 || c < 0 || r >= R || c >= C || monster[next] != far || monster[at] + 1 >= far) continue;
      if (g[next] != '#' || BUG("monsters-pass-walls")) monster[next] = monster[at] + 1, q.push_back(next);
    }
  }
  if (BUG("unreached-is-zero")) replace(monster.begin(), monster.end(), far, 0);
  int start = g.find('A');
  q = {start}, time[start] = 0;
  while (!q.empty()) {
    int at = take(q), row = at / C, column = at % C;
    bool isExit = row == 0 || column == 0 || column == C - 1 || (row == R - 1 && !BUG("no-bottom-exit"));
    if (isExit && !(BUG("start-on-edge") && at == start)) {
      string route;
      for (; at != start; at -= DR[way[at]] * C + DC[way[at]]) route += "UDLR"[way[at]];
      reverse(route.begin(), route.end());
      return void(printf("YES\n%zu\n%s\n", route.size(), route.c_str()));
    }
    for (int k = BUG("never-up"); k < 4; k++) {
      int r = row + DR[k], c = column + DC[k], next = r * C + c;
      if (r < 0 || c < 0 || r >= R || c >= C || g[next] == '#' || time[next] >= 0) continue;
      if (time[at] + !BUG("tie-is-safe") < monster[next]) time[next] = time[at] + 1, way[next] = k, q.push_back(next);
    }
  }
  puts("NO");
}
