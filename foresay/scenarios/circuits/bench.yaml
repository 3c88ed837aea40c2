# What a game would show and report. With no game, the topics and the first step's hints still work.
objects:
  battery:
    name: the battery
    aliases: [cell]
    replies: [That's the battery. It pushes charge around the circuit.]
    topic: battery
  bulb:
    name: the bulb
    aliases: [lamp]
    replies: [That's a bulb. It glows when current goes through it.]
    topic: bulb
  switch:
    name: the switch
    replies: [That's the switch. It opens and closes the loop.]
    topic: switch
  ammeter:
    name: the ammeter
    aliases: [meter]
    replies: [That's the ammeter. It shows the current in amps.]
    topic: meters

readings:
  wiring_poster:
    title: Two Ways to Wire
    passages:
      - {topic: series, text: "Each bulb added in series raises the total resistance, so the current falls."}
      - {topic: parallel, text: The currents in the branches add up to the current through the battery.}

facts:
  built: {event: lit, collect: circuit}   # one bulb, series or parallel
  failures: {event: tried, where: {result: [dark]}}
  shorts: {event: tried, where: {result: [short]}}

steps:
  - id: one_bulb
    done_when: [built has one bulb]
    hints:
      - Start by lighting one bulb. What path would the charge have to take?
      - Trace the path from one end of the battery with your finger. Is there a gap?
      - Check that each end of the battery leads to a different contact on the bulb.
  - id: series
    done_when: [built has series]
    hints:
      - Now try two bulbs. Can you light both with only one path?
      - Open your loop at one spot. What could go in the gap?
  - id: parallel
    done_when: [built has parallel]
    hints:
      - Can you wire two bulbs so that one stays on when you unscrew the other?
      - Think about giving each bulb its own path to the battery.

triggers:
  - id: short
    after: tried
    when: [shorts >= 1]
    replies: [That was a short circuit. Open the switch and look for a wire that skips the bulb.]
  - {id: still_dark, after: tried, when: [failures >= 3], hint: true, replies: [Still dark? Here's a thought.]}
  - {id: stuck, when: [built, stuck_s >= 180], hint: true, times: 2, replies: [Here's an idea.]}
  - id: predict
    after: lit
    when: [step is series]
    replies: ["It lights! If you add a second bulb to the same loop, what will happen to the brightness?"]
    expects:
      answers:
        - examples: [they get dimmer, it will be less bright, both will be weaker, it goes down, dimmer]
          replies: [Good thinking. Build it and see if you're right.]
        - examples: [they get brighter, it will be more bright, it goes up, it stays the same, nothing changes]
          replies: ["Test it and watch closely. Remember that the two bulbs share one battery's voltage."]
      otherwise: [Let's build it and find out.]
