conversations:
  - name: a question and its follow-ups
    turns:
      - {say: wat is resistence, expect: {topic: resistance, has: ohms}}
      - {say: "why?", expect: {has: atoms}}
      - {say: give me an example, expect: {has: toaster}}
  - name: a simpler wording
    turns:
      - {say: can you explain what voltage is, expect: {topic: voltage}}
      - {say: i dont get it, expect: {has: Voltage is the push}}
  - name: series and parallel are told apart
    turns:
      - {say: how does a series circuit work, expect: {topic: series}}
      - {say: how does a parallel circuit work, expect: {topic: parallel}}
  - name: a near miss is not answered
    turns:
      - {say: how does a magnet attract iron, expect: {kind: repair}}
  - name: hints need no game
    turns:
      - {say: can i get a hint, expect: {has: lighting one bulb}}
      - {say: i need another hint, expect: {has: Trace the path}}
  - name: gaze picks the object
    turns:
      - {scene: [battery, ammeter]}
      - {look: ammeter, say: what is this, expect: {has: ammeter}}
  - name: a prediction, then a recap
    turns:
      - {wait: 90}
      - {event: lit, data: {circuit: one bulb}, wait: 30, expect: {has: second bulb}}
      - {say: i think they will get dimmer, expect: {has: Good thinking}}
      - {say: what have i built so far, expect: {topic: recap, has: "built: one bulb"}}
