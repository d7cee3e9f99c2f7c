import pytest

from tabletop.ui.tween import Motion, Pose


def glide(frames):
    motion = Motion()
    motion.launch("card", Pose(0, 0))
    for _ in range(frames):
        motion.pose("card", Pose(100, 0), seconds=1)
        motion.advance(0.5 / frames)
    return motion.where("card").x


def test_motion_runs_on_time_and_not_on_frames():
    assert glide(5) == pytest.approx(glide(50)) == 87.5
