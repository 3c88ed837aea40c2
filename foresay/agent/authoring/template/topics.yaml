# Each topic is something a student might ask about. Give it ten or more examples, worded as differently as you can.
# Put text in "double quotes" if it has a colon or a # in it, or starts with a symbol.
topics:
  evaporation:
    label: evaporation # Shown when the agent asks "Is this about ...?"
    examples:
      - what is evaporation
      - where do puddles go
      - how does water turn into a gas
      - why do wet clothes dry
      - i dont get what evaporate means
    replies: # Several wordings keep the agent from repeating itself.
      - Evaporation is liquid water turning into a gas called water vapor. Heat speeds it up.
      - When water warms up, some of it escapes into the air as vapor. That is evaporation.
    simple: Water warms up and goes into the air. # For a student who says "I don't get it".
    follow_ups: # For "why?", "tell me more" and "like what?"
      why: Heat makes water particles move faster, until some break free of the liquid.

  condensation:
    examples:
      - what is condensation
      - how do clouds form
      - why does my cold drink get wet on the outside
      - how does vapor turn back into water
      - where does dew come from
    replies:
      - Condensation is water vapor cooling and turning back into liquid. It makes clouds and dew.

# Things that students ask which no topic covers. They help the agent to know when it does not know.
off_topic:
  - why is the sea salty
