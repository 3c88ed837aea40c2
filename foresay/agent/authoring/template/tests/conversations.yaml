# `foresay scenario test` plays these through the real tutor.
conversations:
  - name: a question and a follow-up
    turns:
      - say: whats evaporation mean
        expect: {topic: evaporation}
      - say: why?
        expect: {has: particles}
  - name: something else
    turns:
      - say: who won the world cup
        expect: {kind: repair}
