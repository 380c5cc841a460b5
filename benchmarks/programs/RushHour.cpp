// bug walls-ignored* | 'x' were
// bug one-cell-slides
// bug slides-up-to-two
// bug never-backwards
// bug red-car-only-forwards | move AL
// bug stack | newest
// bug solved-start | already a goal
// bug stale-marks | keeps something
// bug depth-8 | infinity
// bug ten-cars
#include "planted.h"
void solve() {
  unordered_map<string, int> seen;
  for (string start; !(start = word()).empty();) {
    if (start.size() < 36) start = word(), word();
    replace(start.begin(), start.end(), '.', 'o');
    if (BUG("walls-ignored")) replace(start.begin(), start.end(), 'x', 'o');
    if (!BUG("stale-marks")) seen.clear();
    deque<string> q{start};
    seen[start] = 0;
    int answer = -1;
    while (!q.empty() && answer < 0) {
      string s = take(q);
      int moves = seen[s];
      if (s.rfind('A') % 6 == 5 && !(BUG("solved-start") && moves == 0)) answer = moves;
      for (char car = 'A'; car <= (BUG("ten-cars") ? 'J' : 'Z') && !(BUG("depth-8") && moves == 8); car++) {
        if (s.find(car) == string::npos) continue;
        int first = s.find(car), last = s.rfind(car), step = last - first < 6 ? 1 : 6;
        for (int way : {step, -step}) {
          if (way < 0 && (BUG("never-backwards") || (BUG("red-car-only-forwards") && car == 'A'))) continue;
          string t = s;
          int head = way > 0 ? last : first, tail = way > 0 ? first : last;
          for (int far = BUG("one-cell-slides") ? 1 : BUG("slides-up-to-two") ? 2 : 6; far--; head += way, tail += way) {
            int to = head + way;
            if (to < 0 || to > 35 || (step == 1 && to / 6 != head / 6) || t[to] != 'o') break;
            swap(t[to], t[tail]);
            if (seen.emplace(t, moves + 1).second) q.push_back(t);
          }
        }
      }
    }
    printf("%d\n", answer);
  }
}
