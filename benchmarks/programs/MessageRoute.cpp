// bug cut-at-100* | infinity
// bug cut-at-50000 | infinity
// bug stack | newest
// bug one-way-links
// bug last-link-unread
// bug parent-overwritten
// bug eight-neighbours
// bug short-node-numbers
#include "planted.h"
void solve() {
  int n = number(), m = number();
  vector<vector<int>> links(n + 1);
  for (int i = BUG("last-link-unread"); i < m; i++) {
    int a = number(), b = number();
    if (BUG("short-node-numbers")) a %= 65536, b %= 65536;
    links[a].push_back(b);
    if (!BUG("one-way-links")) links[b].push_back(a);
  }
  vector<int> parent(n + 1), route;
  vector<bool> done(n + 1);
  deque<int> q{1};
  parent[1] = -1;
  while (!q.empty()) {
    int at = take(q);
    done[at] = true;
    if (BUG("eight-neighbours") && links[at].size() > 8) links[at].resize(8);
    for (int to : links[at]) {
      if (!parent[to]) parent[to] = at, q.push_back(to);
      if (BUG("parent-overwritten") && !done[to]) parent[to] = at;
    }
  }
  for (int at = n; parent[n] && at > 0; at = parent[at]) route.push_back(at);
  size_t most = BUG("cut-at-100") ? 100 : BUG("cut-at-50000") ? 50000 : n;
  if (route.empty() || route.size() > most) return void(puts("IMPOSSIBLE"));
  printf("%zu\n", route.size());
  for (int i = route.size(); i--;) printf("%d%c", route[i], " \n"[!i]);
}
