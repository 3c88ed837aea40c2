# When the agent speaks up, and when it must not. A student who has spoken first is not greeted.
conversations:
  - name: a new student is greeted
    turns:
      - {event: started, data: {tests_left: 5}, wait: 20, expect: {kind: initiative, has: robot}}

  - name: a student back for a second day is welcomed
    turns:
      - event: resumed
        data: {day: 2, tests_left: 3}
        wait: 20
        expect: {kind: initiative, lacks: robot}

  - name: an idle student is checked on
    turns:
      - {event: started, data: {tests_left: 5}, say: hello}
      - {wait: 60, expect: {silent: true}}
      - {wait: 80, expect: {kind: initiative, lacks: infirmary}}

  - name: a student who wanders without progress gets a hint
    turns:
      - {event: started, data: {tests_left: 5}, say: hello}
      - {event: entered, data: {place: library}, wait: 60, expect: {silent: true}}
      - {event: entered, data: {place: dock}, wait: 60, expect: {silent: true}}
      - {event: entered, data: {place: kitchen}, wait: 80, expect: {kind: initiative, topic: task.hint}}

  - name: wasting tests
    turns:
      - {event: started, data: {tests_left: 5}, say: hello}
      - {event: tested, data: {item: bread, result: clean, tests_left: 4}, wait: 20, expect: {silent: true}}
      - event: tested
        data: {item: juice, result: clean, tests_left: 3}
        wait: 30
        expect: {kind: initiative, has: patients}

  - name: out of tests
    turns:
      - {event: started, data: {tests_left: 1}, say: hello, wait: 20}
      - event: tested
        data: {item: bread, result: clean, tests_left: 0}
        wait: 30
        expect: {kind: initiative, has: scientist}

  - name: a wrong diagnosis
    turns:
      - {event: started, data: {tests_left: 5}, say: hello, wait: 20}
      - {event: submitted, data: {result: wrong}, wait: 30, expect: {kind: initiative, lacks: solved}}

  - name: a poster never looked at is pointed out
    turns:
      - {event: started, data: {tests_left: 5}, say: hello}
      - {event: entered, data: {place: infirmary}, scene: [nurse, poster_symptoms]}
      - {look: nurse, wait: 80, expect: {kind: initiative, has: poster}}

  - name: a poster that was looked at is not
    turns:
      - {event: started, data: {tests_left: 5}, say: hello}
      - {event: entered, data: {place: infirmary}, scene: [nurse, poster_symptoms]}
      - {look: [poster_symptoms, nurse], wait: 80, expect: {silent: true}}

  - name: the student is asked to explain a result
    turns:
      - {event: started, data: {tests_left: 5}, say: hello, wait: 20}
      - event: tested
        data: {item: eggs, result: contaminated, tests_left: 4}
        wait: 30
        expect: {kind: initiative, has: [what, "?"]}
      - {say: the food is rotten, expect: {has: pathogen, lacks: ["Yes,", "Right,", Thanks, Contaminated means]}}

  - name: no prompt while reading
    turns:
      - {event: started, data: {tests_left: 5}, say: hello}
      - {reading: true, wait: 170, expect: {silent: true}}
      - {reading: false, wait: 120, expect: {kind: initiative}}

  - name: quiet until asked back
    turns:
      - {event: started, data: {tests_left: 5}}
      - {say: please stop interrupting me, expect: {topic: social.quiet}}
      - {wait: 400, expect: {silent: true}}
      - {say: what is a pathogen, expect: {topic: concept.pathogen}}
      - {wait: 200, expect: {silent: true}}
      - {say: you can talk again now, expect: {topic: social.resume}}
      - {wait: 200, expect: {kind: initiative}}
