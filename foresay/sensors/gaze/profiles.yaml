# Stream layouts; docs/trackers.md explains the fields. The first profile that fits a stream is used.
# A user's own profiles are tried between the two groups.

head-worn:
  # The names of Pupil's surface export and of its network messages. Only the flag shows that gaze was mapped.
  - name: Surface-mapped gaze
    has: [on_surf]
    points:
      - {x: x_norm, y: y_norm, valid: on_surf, confidence: confidence}
      - {x: norm_pos_x, y: norm_pos_y, valid: on_surf, confidence: confidence}
    y_up: true
    min_confidence: 0.6

  - name: Pupil Core pupillometry
    streams: ["pupil_capture_pupillometry*"]
    refuse: >-
      it comes from a head-worn tracker, and holds the pupil's place in the eye camera's image, which is not
      gaze at all. Map the tracker's gaze to the screen as a surface, and stream that. See docs/trackers.md

  # Invisible and Neon send two channels labelled x and y.
  - name: Pupil Core, Invisible and Neon, and SMI glasses
    streams: ["pupil_capture*", "pupil_labs*", "*neon gaze", "iViewNG*", "*glasses*"]
    refuse: &head-worn >-
      it comes from a head-worn tracker, whose positions are in its own camera's image and not on the screen.
      Map gaze to the screen as a surface, and stream that with the channels x_norm, y_norm, on_surf and
      confidence. See docs/trackers.md

  - name: Camera coordinates, under any name
    has:
      - norm_pos_x
      - SceneFrameNumber
      - "EyeballCenterX*"
      - {metatype: ScreenX}  # Pupil's relay alone spells the tag so.
      - {type: ScreenX, coordinate_system: "*camera*"}
      - {type: ScreenX, coordinate_system: "scene*"}
      - {type: ScreenX, coordinate_system: world}
      - {type: ScreenX, coordinate_system: eye}
      - {label: x, coordinate_system: "*camera*"}
      - {label: x, coordinate_system: "scene*"}
      - {label: x, coordinate_system: world}
    refuse: *head-worn

screen-based:
  - name: Tobii Pro connector
    streams: ["Tobii*"]
    points:
      - {x: left_x, y: left_y}
      - {x: right_x, y: right_y}
    fixed_rate: true

  - name: Tobii Stream Engine
    channel_count: 2
    points:
      - {x: {label: x, type: screen, unit: normalized}, y: {label: y, type: screen, unit: normalized}}

  - name: TittaLSL
    points:
      - x: x.position_on_display_area.gaze_point.left_eye
        y: y.position_on_display_area.gaze_point.left_eye
        valid: valid.gaze_point.left_eye
      - x: x.position_on_display_area.gaze_point.right_eye
        y: y.position_on_display_area.gaze_point.right_eye
        valid: valid.gaze_point.right_eye

  - name: tobiilsl.py
    points:
      - x: left_gaze_point_on_display_area_0
        y: left_gaze_point_on_display_area_1
        valid: left_gaze_point_validity
      - x: right_gaze_point_on_display_area_0
        y: right_gaze_point_on_display_area_1
        valid: right_gaze_point_validity
    fixed_rate: true

  - name: Tobii 4C
    streams: [Tobii4C]
    channel_count: 2
    points:
      - {x: 0, y: 1}

  # An eye that is not tracked is 0,0. A lost one is -32768, which is off the screen.
  - name: EyeLink
    streams: ["EyeLink*"]
    points:
      - {x: leftEyeX, y: leftEyeY}
      - {x: rightEyeX, y: rightEyeY}
    units: pixels
    missing: [0, 0]
    counter: eyelink_timestamp
    fixed_rate: true

  # Both Gazepoint scripts say `percent` and send fractions.
  - name: Gazepoint, best point of gaze
    points:
      - {x: BPOGX, y: BPOGY, valid: BPOGV}
    missing: [0, 0]
    fixed_rate: true

  - name: Gazepoint, fixation point
    points:
      - {x: FPOGX, y: FPOGY, valid: FPOGV}
    missing: [0, 0]
    fixed_rate: true

  # Only the legacy connector has the confidence channels.
  - name: SMI iViewX
    streams: ["iViewX*"]
    points:
      - {x: Screen_X_left, y: Screen_Y_left, confidence: Confidence_left}
      - {x: Screen_X_right, y: Screen_Y_right, confidence: Confidence_right}
    units: pixels
    missing: [0, 0]

  # The filtered point lags, which would blur the start of a fixation.
  - name: EyeLogic
    points:
      - {x: Screen_X_raw, y: Screen_Y_raw}
    units: pixels

  - name: XDF gaze, both eyes
    points:
      - x: {type: ScreenX, unit: normalized, eye: both}
        y: {type: ScreenY, unit: normalized, eye: both}
        confidence: {type: Confidence, eye: both}

  - name: XDF gaze, each eye
    points:
      - x: {type: ScreenX, unit: normalized, eye: left}
        y: {type: ScreenY, unit: normalized, eye: left}
        confidence: {type: Confidence, eye: left}
      - x: {type: ScreenX, unit: normalized, eye: right}
        y: {type: ScreenY, unit: normalized, eye: right}
        confidence: {type: Confidence, eye: right}

  - name: XDF gaze
    points:
      - x: {type: ScreenX, unit: normalized}
        y: {type: ScreenY, unit: normalized}
        confidence: {type: Confidence}

  - name: Pixels
    has:
      - {label: x, unit: "pix*"}
      - {label: x, unit: px}
      - {type: ScreenX, unit: "pix*"}
    refuse: >-
      its positions are in pixels, of a screen or a camera that it does not name. If they are the screen's,
      describe the stream under [[profiles]] in the --config file. See docs/trackers.md

  - name: x and y
    channel_count: 2
    points:
      - {x: x, y: y}
