// bug formula* | deadEnds.contains(new
// bug dead-start | deadEnds.contains("0000")
// bug target-is-start | already a goal
// bug no-wrap-from-9
// bug only-upwards
// bug last-dead-end-unread
// bug depth-18 | infinity
#include "planted.h"
void solve() {
  vector<int> dist(10000, -1);
  vector<bool> dead(10000);
  for (int n = number(); n--;) {
    int code = number();
    if (n || !BUG("last-dead-end-unread")) dead[code] = true;
  }
  int target = number(), sum = 0;
  if (dead[0] && !BUG("dead-start")) return void(puts("-1"));
  if (BUG("target-is-start") && target == 0) return void(puts("-1"));
  for (int rest = target; rest; rest /= 10) sum += min(rest % 10, 10 - rest % 10);
  if (BUG("formula")) return void(printf("%d\n", sum));
  deque<int> q{0};
  dist[0] = 0;
  while (!q.empty()) {
    int at = take(q);
    for (int unit = 1; unit < 10000 && !(BUG("depth-18") && dist[at] == 18); unit *= 10)
      for (int by : {1, 9}) {
        int digit = at / unit % 10, next = at + ((digit + by) % 10 - digit) * unit;
        if ((BUG("only-upwards") && by == 9) || (BUG("no-wrap-from-9") && digit == 9 && by == 1)) continue;
        if (!dead[next] && dist[next] < 0) dist[next] = dist[at] + 1, q.push_back(next);
      }
  }
  printf("%d\n", dist[target]);
}
