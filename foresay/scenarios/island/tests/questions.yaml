# Answers, follow-ups and gaze.
conversations:
  - name: why and an example follow up the last topic
    turns:
      - {say: what is a pathogen, expect: {topic: concept.pathogen}}
      - {say: "why?", expect: {topic: concept.pathogen, has: multiply}}
      - {say: give me an example, expect: {topic: concept.pathogen, has: cold virus}}

  - name: it means the disease just asked about
    turns:
      - {say: what is salmonellosis, expect: {topic: disease.salmonellosis}}
      - {say: how do you treat it, expect: {topic: disease.salmonellosis, has: fluids}}
      - {say: what is botulism, expect: {topic: disease.botulism}}
      - {say: how do you treat it, expect: {topic: disease.botulism, has: antitoxin}}

  - name: a confused student gets the simpler wording
    turns:
      - {say: what is a pathogen, expect: {topic: concept.pathogen}}
      - {say: i don't understand, expect: {has: A pathogen is a tiny germ that makes you sick.}}

  - name: what nothing covers is not answered
    turns:
      - {say: who won the world cup, expect: {kind: repair}}

  - name: gaze picks what this is
    turns:
      - {event: entered, data: {place: lab}, scene: [microscope, scanner]}
      - {look: microscope, say: what is this, expect: {topic: look.identify, has: microscope}}
      - {look: [scanner, scanner], say: what is that thing, expect: {topic: look.identify, has: scanner}}

  - name: without gaze the agent asks which
    turns:
      - {event: entered, data: {place: lab}, scene: [microscope, scanner]}
      - {say: what is this, expect: {kind: repair, has: microscope}}
      - {say: the scanner, expect: {has: scanner, lacks: "?"}}
