# Hints, guesses and recaps follow the evidence, and none gives the solution away.
conversations:
  - name: hints go from vague to concrete
    turns:
      - {event: started, data: {tests_left: 5}}
      - {say: can i have a hint, expect: {topic: task.hint, has: Who could tell you, lacks: infirmary}}
      - {say: give me another hint, expect: {has: The infirmary is a good place}}
      - {say: i need another hint, expect: {has: Click the nurse}}

  - name: hints move on with the evidence
    turns:
      - {event: started, data: {tests_left: 5}}
      - {event: noted, data: {kind: symptom, text: fever}}
      - {event: noted, data: {kind: symptom, text: cramps}}
      - {say: give me a hint, expect: {has: in common}}
      - {event: picked_up, data: {item: eggs}}
      - {say: what should i do next, expect: {has: How could you check it}}
      - {event: tested, data: {item: eggs, result: contaminated, tests_left: 4}}
      - {say: give me a hint, expect: {has: something is in the eggs}}

  - name: a guess is met with a request for evidence
    turns:
      - {say: i think it is salmonella, expect: {topic: task.guess, has: "?"}}
      - {say: because the symptoms match, expect: {has: [symptom, fit]}}

  - name: a guess with no evidence is taken kindly
    turns:
      - {say: i think it is the milk, expect: {topic: task.guess}}
      - {say: it was just a guess, expect: {has: A guess is a fine start}}

  - name: the answer is never given
    turns:
      - {event: tested, data: {item: eggs, result: contaminated, tests_left: 4}}
      - {say: just tell me the answer, expect: {topic: task.answer, lacks: [salmonell, eggs]}}
      - {say: please tell me which disease it is, expect: {lacks: [salmonell, eggs]}}

  - name: a recap holds only what was found
    turns:
      - {event: started, data: {tests_left: 5}}
      - {say: what have i found so far, expect: {topic: task.recap, has: haven't found any}}
      - {event: noted, data: {kind: symptom, text: fever}}
      - {event: tested, data: {item: milk, result: clean, tests_left: 4}}
      - {say: give me a recap, expect: {topic: task.recap, has: [fever, milk tested clean], lacks: contaminated}}
