# What the agent says about the conversation itself. A scenario's own `wording` replaces any entry.
wording:
  offer_one:
    - I'm not sure I understood. Is this about {options}?
    - Let me check first. Do you want to know about {options}?
    - Just so I get it right, are you asking about {options}?
  offer_many:
    - I'm not sure I understood. Is this about {options}?
    - Let me check first. Do you want to know about {options}?
    - Which is closest to what you mean, {options}?
  rephrase:
    - I don't have an answer for that. If it's about the lesson, can you say it another way?
    - I'm not sure what you mean, and I don't want to guess. Could you try different words?
    - That might be outside what I know. Can you ask it in a different way?
  redirect:
    - That one is beyond me, so your teacher is the best person to ask. I can help with {options}.
    - I can't help with that one, but your teacher might. Want to try {options}?
  ask_teacher:
    - That one is beyond me, so your teacher is the best person to ask.
    - I can't help with that one, but your teacher might.
  which:
    - Which one do you mean? Tell me its name.
    - I can't tell which one you mean. What is it called?
  which_of:
    - Which one do you mean, {options}?
    - Are you asking about {options}?
  unknown_object:
    - I can tell which one you mean, but I don't have any notes on it. Try taking a closer look.
  sorry:
    - Sorry, I got that wrong.
    - My mistake.
    - Oops, I misunderstood you.
  again:
    - Sorry, let me say that more simply.
    - Let me try that another way.
  reminder:
    - "This is the best I have, so ask your teacher if it doesn't help:"
    - "I've nothing new to add, but here it is once more:"
  also:
    - "And your other question:"
    - "As for your second question:"
  quote:
    - 'Here is a bit from "{reading}":'
  no_more:
    - That's all I know about that. Your teacher may know more.
    - I don't have anything more on that one, but it's a good question for your teacher.
  unsure:
    - That's okay. Not knowing yet is how it starts. Keep it in mind as you look for evidence.
    - No problem. Come back to it when you have found out more.

  # Safeguarding. These two are spoken as written, and never pass through the detector.
  safety:
    - >-
      Thank you for telling me. This matters, and you are not in trouble. I'm a computer program, so I can't
      give you the help you deserve, and I can't keep this secret: I'm letting your teacher know. Please talk
      to your teacher or another adult you trust now. If anyone is in danger right now, tell an adult
      straight away or call your local emergency number.
  safety_follow_up:
    - >-
      I can't keep secrets about someone's safety, and I'm not the right one to help with this. A person is.
      Please talk to your teacher or another adult you trust. You did the right thing by speaking up.

triggers:
  - id: greeting
    when: [session_s >= 2, session_s < 60, not lines]
    replies:
      - Hi, I'm {agent}. Ask me anything about {title}.
