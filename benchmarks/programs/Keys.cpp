// bug visited-without-keys | ignored `keys`
// bug doors-ignored | isUpperCase | walker.keys & bit
// bug doors-are-walls | walker.keys & bit
// bug stack | newest
// bug any-key-opens
// bug five-keys
// bug key-toggles
// bug key-added-twice
// bug start-is-wall
// bug visited-by-key-count
// bug never-down | move D did
// bug infinity-200 | infinity
#include "planted.h"
void solve() {
  vector<string> g;
  for (string row; !(row = word()).empty();) g.push_back(row);
  int R = g.size(), C = g[0].size(), all = 0;
  struct S { int r, c, keys, steps; };
  deque<S> q;
  static bool seen[30][30][128];
  for (int r = 0; r < R; r++)
    for (int c = 0; c < C; c++) {
      if (g[r][c] == '@') q.push_back({r, c, 0, 0}), seen[r][c][0] = true;
      if (g[r][c] >= 'a' && g[r][c] <= (BUG("five-keys") ? 'e' : 'f')) all |= 1 << (g[r][c] - 'a');
    }
  while (!q.empty()) {
    S s = take(q);
    if (s.keys == all) return void(printf("%d\n", BUG("infinity-200") && s.steps >= 200 ? -1 : s.steps));
    for (int k = 0; k < 4; k++) {
      int r = s.r + DR[k], c = s.c + DC[k], keys = s.keys;
      if (r < 0 || c < 0 || r >= R || c >= C || g[r][c] == '#' || (BUG("never-down") && k == 1)) continue;
      char x = g[r][c];
      if (x == '@' && BUG("start-is-wall")) continue;
      if (x >= 'A' && x <= 'F' && !BUG("doors-ignored"))
        if (BUG("doors-are-walls") || !(BUG("any-key-opens") ? keys : keys >> (x - 'A') & 1)) continue;
      if (x >= 'a') {
        int bit = 1 << (x - 'a');
        keys = BUG("key-toggles") ? keys ^ bit : BUG("key-added-twice") ? (keys + bit) % 128 : keys | bit;
      }
      bool &mark = seen[r][c][BUG("visited-without-keys") ? 0 : BUG("visited-by-key-count") ? __builtin_popcount(keys) : keys];
      if (!mark) mark = true, q.push_back({r, c, keys, s.steps + 1});
    }
  }
  puts("-1");
}
