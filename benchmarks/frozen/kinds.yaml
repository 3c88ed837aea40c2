# Simulated students for testing only. None is among the kinds that train the detector.
shy: {care: 0.95, talks: 0.25, off_topic: 0.05, social: 0.08, persists: 0.5, drifts: 0.03, chars_per_s: 2.2}
restless: {care: 0.5, talks: 0.6, off_topic: 0.22, social: 0.25, rude: 0.06, typos: 0.08, chars_per_s: 5.5, gaze_loss: 0.25}
new_to_english: {care: 0.8, typos: 0.12, needs_hints: 0.18, persists: 0.95, chars_per_s: 1.5, gaze_error: 0.016}
curious: {care: 0.7, talks: 0.5, off_topic: 0.18, social: 0.05, persists: 0.85, drifts: 0.02, gaze_error: 0.03}
