# The simulated students that play the demo and train the detector. kinds.py explains each field.
diligent: {care: 1.0, off_topic: 0.06, social: 0.1, needs_hints: 0.06, typos: 0.01, persists: 0.9, chars_per_s: 4}
lost: {care: 0.45, needs_hints: 0.25, drifts: 0.04, chars_per_s: 2.5, gaze_error: 0.02}
off_task: {care: 0.6, talks: 0.55, off_topic: 0.3, social: 0.3, drifts: 0.05, persists: 0.4, gaze_loss: 0.2}
rude: {care: 0.75, rude: 0.15, off_topic: 0.15, persists: 0.85, chars_per_s: 4.5}
poor_speller: {care: 0.85, typos: 0.15, chars_per_s: 1.8, gaze_error: 0.025, gaze_loss: 0.12}
