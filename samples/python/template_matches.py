"""Finds every copy of a template in a noisy picture, where minMaxLoc would give only the best."""

import sys

import cv2
import numpy as np

import opencv_xcore as xcore

SIDE = 48
rng = np.random.default_rng(0)
template = np.zeros((SIDE, SIDE), np.uint8)
cv2.putText(template, "R", (8, 40), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (150,), 4)

picture = rng.integers(0, 100, (720, 1280), np.uint8)
cells = rng.choice(9 * 16, 25, replace=False)
planted = {
    (int(c % 16 * 80 + rng.integers(30)), int(c // 16 * 80 + rng.integers(30))) for c in cells
}
for x, y in planted:
    picture[y : y + SIDE, x : x + SIDE] += template

scores = cv2.matchTemplate(picture, template, cv2.TM_CCOEFF_NORMED)
peaks = xcore.findPeaks(scores, threshold=0.7, minDistance=SIDE / 2)

found = {(x, y) for x, y in peaks.locations.tolist()}
print(f"{len(found)} matches of {len(planted)}; the weakest scores {peaks.values[-1]:.2f}")
marked = cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
for x, y in found:
    cv2.rectangle(marked, (x, y), (x + SIDE, y + SIDE), (0, 255, 0), 2)
cv2.imwrite("template_matches.png", marked)
sys.exit(0 if found == planted else 1)
