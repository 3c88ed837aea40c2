# Words that only mean something after what the agent has just said. A scenario's own cues add to these.
aspects:
  why: [why, how come, y, what for, what is the reason, reason, how so]
  more:
    [more, go on, keep going, continue, what else, anything else, and then, then what, details, detail,
     elaborate, is that all, is that it, explain further, another one, another, one more]
  example: [example, examples, for instance, like what, such as, name one, name some, which ones]

acts:
  "yes":
    ["yes", yeah, yep, yup, ya, yah, ye, yea, yess, sure, correct, right, exactly, that one, that is it,
     uh huh, mhm, ok, okay, please, i guess, of course, duh, bingo, "true", definitely, i do, i did, i am]
  "no":
    ["no", nope, nah, naw, neither, none, not that, not those, not really, wrong, something else, nuh uh,
     not at all, not even close, not it, not right]
  first: [first, 1st, "1", number one, former, top one, option a]
  second: [second, 2nd, "2", number two, two, middle, option b]
  third: [third, 3rd, "3", number three, three, option c]
  last: [last, latter, bottom one, other one]
  missed:
    [not what i, did not ask, never asked, did not say, did not mean, i meant, i asked, i said, i was asking,
     not asking, wrong, not my question, not the question, did not answer, does not answer, not answering,
     answer my question, misunderstood, nothing to do with, not listening, did not listen, who asked,
     not talking about, not that, something else, did not understand me, do not understand me, off topic,
     missed the point, not even close, read my question, read what i]
  unsure:
    [do not know, no idea, not sure, no clue, dunno, beats me, who knows, i forgot, can not remember,
     do not remember, you tell me, pass, how would i know, how should i know]
  pointing: [this, that, these, those, here, there, looking at, pointing]
