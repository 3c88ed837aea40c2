# Stream layouts. The first profile that fits a stream is used, so refusals come before the generic layouts.
#
# A profile fits when all of these that it gives hold. Text is a shell-style pattern, in any case.
#   streams        the stream's name matches one of these
#   channel_count  the stream has this many channels
#   has            some channel matches one of these
#   points         at least one point's x and y channels are there
# A channel is picked by the fields of its description. Several points (two eyes) are averaged. A point is
# lost where its `valid` channel, if the stream has it, is under `valid_from`, or where it equals `missing`.

- name: Pupil Labs
  streams: [pupil_capture*, pupil_labs*, "*neon gaze"]
  refuse: &head-worn >-
    it comes from a head-worn tracker, whose positions are in its own camera's image and not on the screen.
    Map gaze to the screen in the tracker's software, and stream that under another name as two channels
    labelled x and y

- name: SMI glasses
  streams: [iViewNG*]
  refuse: *head-worn

- name: Camera coordinates
  has:
    - {label: norm_pos_x}
    - {type: ScreenX, coordinate_system: "*camera*"}
    - {type: ScreenX, coordinate_system: "scene*"}
    - {type: ScreenX, coordinate_system: world}
    - {type: ScreenX, coordinate_system: eye}
    - {label: x, coordinate_system: "*camera*"}
    - {label: x, coordinate_system: "scene*"}
    - {label: x, coordinate_system: world}
  refuse: *head-worn

# Both Gazepoint scripts say `percent` and send fractions.
- name: Gazepoint, best point of gaze
  points:
    - {x: {label: BPOGX}, y: {label: BPOGY}, valid: {label: BPOGV}}
  missing: [0, 0]

- name: Gazepoint, fixation point
  points:
    - {x: {label: FPOGX}, y: {label: FPOGY}, valid: {label: FPOGV}}
  missing: [0, 0]

- name: XDF gaze, both eyes
  points:
    - x: {type: ScreenX, unit: normalized, eye: both}
      y: {type: ScreenY, unit: normalized, eye: both}
      valid: {type: Confidence, eye: both}

- name: XDF gaze, each eye
  points:
    - x: {type: ScreenX, unit: normalized, eye: left}
      y: {type: ScreenY, unit: normalized, eye: left}
      valid: {type: Confidence, eye: left}
    - x: {type: ScreenX, unit: normalized, eye: right}
      y: {type: ScreenY, unit: normalized, eye: right}
      valid: {type: Confidence, eye: right}

- name: XDF gaze
  points:
    - x: {type: ScreenX, unit: normalized}
      y: {type: ScreenY, unit: normalized}
      valid: {type: Confidence}

- name: Pixels
  has:
    - {label: x, unit: pix*}
    - {label: x, unit: px}
    - {type: ScreenX, unit: pix*}
  refuse: >-
    its positions are in pixels, of a screen or a camera that it does not name. Stream fractions of the screen
    instead, as two channels labelled x and y

- name: x and y
  channel_count: 2
  points:
    - {x: {label: x}, y: {label: y}}
