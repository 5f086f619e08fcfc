"""Turns a detector's raw output into boxes. Each cell of its grid has a box and class logits."""

import sys

import cv2
import numpy as np

import opencv_xcore as xcore

CLASSES, GRID, STRIDE = 80, 80, 8
rng = np.random.default_rng(0)

# What a network would give: planes for the width, the height and each class.
output = rng.normal(-6, 1, (2 + CLASSES, GRID, GRID)).astype(np.float32)
objects = {(15, 20, 3), (50, 22, 17), (40, 60, 3), (68, 66, 79)}  # x, y and class
rows, cols = np.indices((GRID, GRID))
for x, y, label in objects:
    nearness = np.exp(-((cols - x) ** 2 + (rows - y) ** 2) / 8)
    output[2 + label] = np.maximum(output[2 + label], 9 * nearness - 6)
    output[:2, nearness > 0.01] = rng.uniform(60, 150, (2, 1))

# Only the best logit of each cell needs its sigmoid, and only the peaks of those are objects.
logits, labels = xcore.topK(output[2:], 1, axis=0)
peaks = xcore.findPeaks(xcore.sigmoid(logits[0]), maxPeaks=100, threshold=0.5, minDistance=3)

picture = np.full((GRID * STRIDE, GRID * STRIDE, 3), 255, np.uint8)
found = set()
for (x, y), score in zip(peaks.locations.tolist(), peaks.values, strict=True):
    label = int(labels[0, y, x])
    found.add((x, y, label))
    width, height = output[:2, y, x].astype(int).tolist()
    left, top = x * STRIDE - width // 2, y * STRIDE - height // 2
    print(f"class {label}, score {score:.2f}, {width} x {height} from ({left}, {top})")
    cv2.rectangle(picture, (left, top, width, height), (200, 0, 0), 2)
    cv2.putText(picture, str(label), (left, top - 5), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0))
cv2.imwrite("detector_output.png", picture)
sys.exit(0 if found == objects else 1)
