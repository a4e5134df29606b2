"""The perceptron in plain Python, one row at a time, for the extensions to be checked against."""

import math
from bisect import bisect_right
from itertools import accumulate
from types import SimpleNamespace

MASK = 2**64 - 1


class SplitMix:
    def __init__(self, state):
        self.state = state

    def bits(self):
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
        return z ^ (z >> 31)

    def below(self, bound):
        return self.bits() * bound >> 64

    def share(self, total):
        return int((self.bits() >> 11) / 2**53 * total)


def dot(a, b):
    """An inner product, added up in the documented shape."""
    count = 4 if len(a) < 48 else 8
    lanes, grouped = [0.0] * 9, len(a) // count * count if len(a) >= 8 else 0
    for j in range(len(a)):
        lanes[j % count if j < grouped else 8] += a[j] * b[j]
    a0, a1, a2, a3, a4, a5, a6, a7, rest = lanes
    return (((a0 + a4) + (a2 + a6)) + ((a1 + a5) + (a3 + a7))) + rest


class Stopped(Exception):
    pass


class Reference:
    """`y` is ±1. With `gram`, a matrix of kernel values, the weights are the bias and then one for each row."""

    def __init__(self, X, y, *, pocket=False, gram=None, seed=0, sample_weight=None, **options):
        defaults = {"order": "cyclic", "tie": "mistake", "eta": 1.0, "x0": 1.0, "margin": 0.0}
        unset = dict.fromkeys(["init", "max_updates", "max_epochs", "max_improvements", "streak", "repeat", "average"])
        self.o = o = SimpleNamespace(**{**defaults, **unset, **options})
        self.X, self.y, self.n, self.gram = [[float(v) for v in row] for row in X], [int(v) for v in y], len(y), gram
        self.w = self.zeros()
        self.row_steps, self.costs, self.is_weighted = [1.0] * self.n, [1] * self.n, False
        if sample_weight is not None and not pocket:
            self.row_steps = [float(v) for v in sample_weight]
        elif sample_weight is not None and len(set(sample_weight)) > 1:
            exponent = 52 - math.frexp(max(sample_weight) * self.n)[1]
            self.costs, self.is_weighted = [round(v * 2.0**exponent) for v in sample_weight], True
        self.totals = list(accumulate(self.costs))
        self.step, self.scale = 1.0, o.eta
        if o.init is not None and any(o.init):
            self.w, self.step, self.scale = [float(v) for v in o.init], o.eta, 1.0
        seeds = SplitMix(seed)
        self.shuffler, self.random = SplitMix(seeds.bits()), SplitMix(seeds.bits())
        self.rows, self.update_visits, self.visits, self.total = [], [], 0, [0.0] * len(self.w)
        self.pocket, self.improvements = pocket and (self.cost(self.w), self.w), []
        try:
            self.check_limits()
            {"random_mistake": self.random_mistakes, "first_mistake": self.first_mistakes}.get(o.order, self.epochs)()
        except Stopped as stopped:
            self.stop = str(stopped)
        self.converged = not any(self.is_unsettled(i) for i in range(self.n))
        self.answer = self.w
        if pocket and not self.converged:
            self.answer = self.pocket[1]
        if o.average and self.visits:
            visits = o.max_epochs * self.n if self.stop == "separated" and o.max_epochs else self.visits
            self.answer = [(t + (visits - self.visits) * w) / visits for t, w in zip(self.total, self.w, strict=True)]

    def zeros(self):
        return [0.0] * (1 + (len(self.X[0]) if self.gram is None else self.n))

    def draw(self, random):
        return bisect_right(self.totals, random.share(self.totals[-1])) if self.is_weighted else random.below(self.n)

    def signed_score(self, i):
        return self.y[i] * self.score(self.w, i)

    def updated(self, i):
        factor = self.step * self.y[i] * self.row_steps[i]
        if self.gram is None:
            return [w + factor * x for w, x in zip(self.w, [self.o.x0, *self.X[i]], strict=True)]
        w = [w + factor * (s == 1 + i) for s, w in enumerate(self.w)]
        return [sum(w[1:]) * self.o.x0, *w[1:]]

    def score(self, w, i):
        if self.gram is None:
            return dot(self.X[i], w[1:]) + w[0] * self.o.x0
        total = 0.0
        for s in range(self.n):
            total += w[1 + s] * self.gram[s][i]
        return total + w[0] * self.o.x0

    def predicted(self, w, i):
        score = self.score(w, i)
        return 1 if score > 0 or (score == 0 and self.o.tie == "positive") else -1

    def errors(self, w):
        return sum(self.predicted(w, i) != self.y[i] for i in range(self.n))

    def cost(self, w):
        return sum(self.costs[i] for i in range(self.n) if self.predicted(w, i) != self.y[i])

    def is_unsettled(self, i):
        signed = self.signed_score(i)
        if signed == 0 and not self.o.margin and self.o.tie in ("negative", "positive"):
            return self.y[i] != (1 if self.o.tie == "positive" else -1)
        return signed <= self.o.margin * self.step

    def is_mistake(self, i):
        if not self.is_unsettled(i):
            return False
        self.clean = False
        is_toss = self.o.tie == "coin" and not self.o.margin and self.score(self.w, i) == 0
        return not (is_toss and self.random.bits() >> 63)

    def check_limits(self):
        if self.o.max_improvements == len(self.improvements):
            raise Stopped("max_improvements")
        if self.o.max_updates == len(self.rows):
            raise Stopped("max_updates")

    def correct(self, i):
        while True:
            before, self.w = self.signed_score(i), self.updated(i)
            self.rows.append(i)
            self.update_visits.append(self.visits)
            if self.pocket and self.cost(self.w) < self.pocket[0]:
                self.pocket = self.cost(self.w), self.w
                self.improvements.append(len(self.rows))
            self.check_limits()
            if not (self.o.repeat and self.signed_score(i) > before and self.is_mistake(i)):
                return

    def epochs(self):
        o, order, streak = self.o, list(range(self.n)), 0
        while o.max_epochs is None or self.visits < o.max_epochs * self.n:
            for k in range(self.n):
                if o.order == "sampled":
                    order[k] = self.draw(self.shuffler)
                elif o.order == "reshuffled" or (o.order == "shuffled" and not self.visits):
                    other = k + self.shuffler.below(self.n - k)
                    order[k], order[other] = order[other], order[k]
            self.clean = True
            for i in order:
                self.visits += 1
                streak += 1
                try:
                    if self.is_mistake(i):
                        streak = 0
                        self.correct(i)
                finally:
                    self.total = [total + w for total, w in zip(self.total, self.w, strict=True)]
                if streak == o.streak:
                    raise Stopped("streak")
            if self.clean and not (o.order == "sampled" and (o.streak or any(map(self.is_unsettled, range(self.n))))):
                raise Stopped("separated")
        raise Stopped("max_epochs")

    def first_mistakes(self):
        while True:
            self.clean = True
            first = next(filter(self.is_mistake, range(self.n)), None)
            if first is not None:
                self.correct(first)
            elif self.clean:
                raise Stopped("separated")

    def random_mistakes(self):
        while True:
            chosen = next(filter(self.is_mistake, (self.draw(self.random) for _ in range(8 + self.n // 8))), None)
            if chosen is None:
                self.clean = True
                listed = 0
                for i in filter(self.is_mistake, range(self.n)):
                    listed += self.costs[i]
                    drawn = self.random.share(listed) if self.is_weighted else self.random.below(listed)
                    chosen = i if drawn < self.costs[i] else chosen
                if self.clean:
                    raise Stopped("separated")
            if chosen is not None:
                self.correct(chosen)


class ClassReference(Reference):
    """`y` numbers the classes from 0. The weights are those of class 0, bias first, then class 1's, and so on."""

    def zeros(self):
        return [0.0] * ((1 + len(self.X[0])) * (1 + max(self.y)))

    def scores(self, w, i):
        scores, width = [], 1 + len(self.X[i])
        for first in range(0, len(w), width):
            total = 0.0
            for j, x in enumerate(self.X[i], first + 1):
                total += x * w[j]
            scores.append(total + self.o.x0 * w[first])
        return scores

    def rival(self, scores, i):
        return max((k for k in range(len(scores)) if k != self.y[i]), key=scores.__getitem__)

    def predicted(self, w, i):
        scores = self.scores(w, i)
        return scores.index(max(scores))

    def signed_score(self, i):
        scores = self.scores(self.w, i)
        return scores[self.y[i]] - scores[self.rival(scores, i)]

    def updated(self, i):
        w, row, rival = list(self.w), [self.o.x0, *self.X[i]], self.rival(self.scores(self.w, i), i)
        for j, x in enumerate(row):
            w[self.y[i] * len(row) + j] += self.step * self.row_steps[i] * x
            w[rival * len(row) + j] -= self.step * self.row_steps[i] * x
        return w
