"""Finds what moves in a video, by comparing each frame with a running average of the rest."""

import sys

import cv2
import numpy as np

import opencv_xcore as xcore

rng = np.random.default_rng(0)
scene = cv2.resize(rng.integers(30, 150, (12, 16, 3), np.uint8), (640, 480))
background = xcore.accumulateWeighted(scene, None, 1)

for step in range(60):
    # The light rises slowly, which the model must follow, and a ball crosses the scene.
    noise = rng.integers(0, 6, scene.shape, np.uint8)
    frame = scene + noise + np.uint8(step)
    centre = (20 + 10 * step, 240)
    cv2.circle(frame, centre, 25, (255, 255, 255), -1)

    difference = cv2.absdiff(frame, cv2.convertScaleAbs(background))
    largest, _ = xcore.topK(difference, 1)
    is_moving = largest[..., 0] > 30
    xcore.accumulateWeighted(frame, background, 0.1, ~is_moving)

y, x = np.argwhere(is_moving).mean(axis=0)
print(f"The ball is at {centre}, and the motion at ({x:.0f}, {y:.0f})")
frame[is_moving] = (0, 0, 255)
cv2.imwrite("background_model.png", np.hstack([cv2.convertScaleAbs(background), frame]))
sys.exit(0 if np.hypot(x - centre[0], y - centre[1]) < 1 else 1)
